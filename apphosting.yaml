# How Firebase App Hosting runs the site. See docs/deployment.md.
runConfig:
  # Nothing is paid for while nobody visits. The first visitor after a lull waits a few seconds.
  minInstances: 0
  # Budgets only warn. This is what limits the bill for servers.
  maxInstances: 3
  concurrency: 40
  cpu: 1
  # The default 512 holds everything but a large HEIC photograph. See docs/performance.md.
  memoryMiB: 1024

env:
  # Without this, App Hosting takes the newest Node that it has. CI tests the site on this one.
  - variable: GOOGLE_NODEJS_VERSION
    value: 24.x.x
    availability: [BUILD]
  # Remove the # from the lines that you need and put in your own values. App Hosting refuses an
  # empty value, and supplies FIREBASE_WEBAPP_CONFIG itself.
  #
  # - variable: SITE_URL
  #   value: https://www.example.org
  # - variable: ADMIN_EMAILS
  #   value: first@example.org,second@example.org
  # - variable: CONTACT_FORWARD_URL
  #   value: https://formspree.io/f/your-form-id
  # - variable: JOBS_SECRET
  #   secret: JOBS_SECRET
  # - variable: STRIPE_WEBHOOK_SECRET
  #   secret: STRIPE_WEBHOOK_SECRET
  #   availability: [RUNTIME]
  # - variable: SMTP_URL
  #   secret: SMTP_URL
  #   availability: [RUNTIME]
  # - variable: MAIL_FROM
  #   value: office@example.org
  # - variable: MAIL_PER_DAY
  #   value: '300'
  # - variable: PUSH_PUBLIC_KEY
  #   value: your-public-key
  #   availability: [RUNTIME]
  # - variable: PUSH_PRIVATE_KEY
  #   secret: PUSH_PRIVATE_KEY
  #   availability: [RUNTIME]
