import { receivePayment } from '@/lib/features/tuition/payments';
import { paymentIn } from '@/lib/features/tuition/stripe-event';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(async ({ request }) => {
  const payment = await paymentIn(request);
  if (payment) await receivePayment(payment);
});
