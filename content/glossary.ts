// The glossary. The page sorts the terms itself.
// The id is the term's address, as in /glossary#pleroma, so changing one breaks links to it.
// "greek" and "romanised" may be left out.
export const glossary = [
  {
    id: 'aeon',
    term: 'Aeon',
    greek: 'αἰών',
    romanised: 'aiōn',
    meaning:
      'An age, or eternity. In Gnostic myth, one of the living aspects of God, such as Mind, Truth or Life, that unfold from the source and together make up the Pleroma.',
  },
  {
    id: 'anamnesis',
    term: 'Anamnesis',
    greek: 'ἀνάμνησις',
    romanised: 'anamnēsis',
    meaning:
      'Remembrance. Jesus uses the word at the Last Supper, and Plato used it for the soul’s recovery of what it once knew. We hear both meanings in the Eucharist.',
  },
  {
    id: 'apocryphon',
    term: 'Apocryphon',
    greek: 'ἀπόκρυφον',
    romanised: 'apokryphon',
    meaning:
      'A hidden or secret book, offered as teaching for readers who are ready for it. The best known is the Apocryphon, or Secret Book, of John.',
  },
  {
    id: 'apolytrosis',
    term: 'Apolytrosis',
    greek: 'ἀπολύτρωσις',
    romanised: 'apolytrōsis',
    meaning:
      'Redemption: the ransom that frees a captive. Paul uses it of Christ’s work, and some Valentinians gave the name to a rite of release from the powers of the world.',
  },
  {
    id: 'archon',
    term: 'Archon',
    greek: 'ἄρχων',
    romanised: 'archōn',
    meaning:
      'A ruler. The archons of the myths govern the lower world and keep souls forgetful. Many of us see in them the fears and compulsions that rule an unexamined life.',
  },
  {
    id: 'baptism',
    term: 'Baptism',
    greek: 'βάπτισμα',
    romanised: 'baptisma',
    meaning:
      'The washing by which a person enters the Christian life. Both Sethian and Valentinian writings speak of it, often as a putting on of light or of the divine name.',
  },
  {
    id: 'barbelo',
    term: 'Barbelo',
    greek: 'Βαρβηλώ',
    romanised: 'Barbēlō',
    meaning:
      'In Sethian writings, the first thought of the unknowable God, honoured as Mother of all that follows. The origin of the name is uncertain.',
  },
  {
    id: 'bridal-chamber',
    term: 'Bridal chamber',
    greek: 'νυμφών',
    romanised: 'nymphōn',
    meaning:
      'The Valentinian image for the healing of separation, when the soul is joined to its heavenly counterpart. Scholars disagree on whether it was a rite of its own or the meaning of initiation as a whole.',
  },
  {
    id: 'bythos',
    term: 'Bythos',
    greek: 'βυθός',
    romanised: 'bythos',
    meaning:
      'Depth. A Valentinian name for God as the source that no thought can fathom, whose companion is Silence.',
  },
  {
    id: 'chrism',
    term: 'Chrism',
    greek: 'χρῖσμα',
    romanised: 'chrisma',
    meaning:
      'Anointing, and the fragrant oil used for it. The Gospel of Philip ranks it above baptism, and traces the name Christian to it.',
  },
  {
    id: 'demiurge',
    term: 'Demiurge',
    greek: 'δημιουργός',
    romanised: 'dēmiourgos',
    meaning:
      'A craftsman; Plato’s word for the maker of the cosmos. Gnostic writers distinguish him from the highest God. Sethians paint him as arrogant, Valentinians as limited but able to learn.',
  },
  {
    id: 'dialectic',
    term: 'Dialectic',
    greek: 'διαλεκτική',
    romanised: 'dialektikē',
    meaning:
      'The art of seeking truth by question and answer. Our members’ chat room takes its name from it.',
  },
  {
    id: 'ecclesia',
    term: 'Ecclesia',
    greek: 'ἐκκλησία',
    romanised: 'ekklēsia',
    meaning:
      'An assembly, and so the church. Valentinians also counted Ecclesia among the aeons, and saw the congregation on earth as her image.',
  },
  {
    id: 'eucharist',
    term: 'Eucharist',
    greek: 'εὐχαριστία',
    romanised: 'eucharistia',
    meaning:
      'Thanksgiving. The sacrament of bread and cup, in which we meet Christ and are made one with each other.',
  },
  {
    id: 'gnosis',
    term: 'Gnosis',
    greek: 'γνῶσις',
    romanised: 'gnōsis',
    meaning:
      'Knowledge by acquaintance, as one knows a person or a place. For us, the direct knowledge of God and of one’s own origin in God. The g is silent in English.',
  },
  {
    id: 'hyle',
    term: 'Hyle',
    greek: 'ὕλη',
    romanised: 'hylē',
    meaning:
      'Matter; originally, timber. Valentinians named it with soul and spirit as one of three strands in creation. We read the three as strands in every person.',
  },
  {
    id: 'kenoma',
    term: 'Kenoma',
    greek: 'κένωμα',
    romanised: 'kenōma',
    meaning:
      'Emptiness. The region of lack outside the Pleroma, and the condition of living without knowledge of God.',
  },
  {
    id: 'logos',
    term: 'Logos',
    greek: 'λόγος',
    romanised: 'logos',
    meaning:
      'Word, speech or reason. The Gospel of John opens with the Logos, through whom all things come to be and who becomes flesh in Jesus.',
  },
  {
    id: 'metanoia',
    term: 'Metanoia',
    greek: 'μετάνοια',
    romanised: 'metanoia',
    meaning:
      'A change of mind, usually translated as repentance. It is the turning point of Sophia’s story, and of the soul’s.',
  },
  {
    id: 'mystery',
    term: 'Mystery',
    greek: 'μυστήριον',
    romanised: 'mystērion',
    meaning:
      'Something understood only by entering into it. Greek-speaking Christians use this word where the Latin West says sacrament.',
  },
  {
    id: 'nous',
    term: 'Nous',
    greek: 'νοῦς',
    romanised: 'nous',
    meaning:
      'Mind, in the sense of insight. In the Gospel of Mary it is the faculty by which a vision is seen, and it lies between soul and spirit.',
  },
  {
    id: 'pleroma',
    term: 'Pleroma',
    greek: 'πλήρωμα',
    romanised: 'plērōma',
    meaning:
      'Fullness. The whole of the divine life, from which the spirit comes and to which it returns. The word is also found in John and in the letters to the Colossians and Ephesians.',
  },
  {
    id: 'pneuma',
    term: 'Pneuma',
    greek: 'πνεῦμα',
    romanised: 'pneuma',
    meaning:
      'Breath or spirit. That in a human being which is akin to God, pictured as a seed or as light. Modern Gnostics often call it the divine spark.',
  },
  {
    id: 'psyche',
    term: 'Psyche',
    greek: 'ψυχή',
    romanised: 'psychē',
    meaning:
      'Soul: the self that feels, chooses and remembers. It stands between matter and spirit, and can turn toward either.',
  },
  {
    id: 'sophia',
    term: 'Sophia',
    greek: 'σοφία',
    romanised: 'sophia',
    meaning:
      'Wisdom, personified as a woman in Proverbs and other Jewish books. In Gnostic myth she is the aeon whose longing leads to the making of this world, and whose restoration promises ours.',
  },
  {
    id: 'syzygy',
    term: 'Syzygy',
    greek: 'συζυγία',
    romanised: 'syzygia',
    meaning:
      'A yoked pair. Valentinians described the aeons in couples, such as Word and Life, to say that nothing in God is solitary.',
  },
];
