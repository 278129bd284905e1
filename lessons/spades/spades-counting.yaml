format: 1
id: spades-counting
number: 36
unit: Spades
title: Counting a bid
summary: Go through your hand suit by suit, and find how many tricks it is worth.
techniques: [count-your-tricks]
practice: {game: spades, techniques: [count-your-tricks]}
steps:
  - kind: read
    title: Three kinds of trick
    text: |
      Your bid is a count of the tricks that you expect to win. They come from three places.

      First, high cards in the **side suits**: hearts, diamonds and clubs. Second, high spades and
      long spades. Third, small spades that can trump. A card that wins only sometimes counts a half.
    hands: {S: A83.AK5.J97642.6}
    trumps: S

  - kind: pick
    title: Aces and kings
    text: |
      In a side suit, count 1 for an ace. A king counts 1 with its ace or queen beside it, and ½ with
      only smaller cards. A queen counts ½ in a three-card suit with the ace, and otherwise nothing.
    question: Tap every card that counts a whole trick.
    hands: {S: 852.AK6.K93.KQ74}
    trumps: S
    pick: all
    cards: HA HK CK
    mistakes:
      DK: This king has neither the ace nor the queen beside it, so it counts only a half.
      CQ: The queen makes the K♣ worth a whole trick, but counts nothing itself.
    praise: Yes. With a half for the K♦, the hand counts <<spades tricks>>.

  - kind: number
    title: Long suits get trumped
    text: |
      The more cards you hold in a side suit, the sooner somebody else runs out and trumps it.

      With five cards, a king counts only ½. With six or more it counts nothing, and nor does a king
      all alone. With seven or more, even the ace is only ½.
    question: How many tricks do these diamonds count?
    hands: {S: ..AK8642.}
    trumps: S
    count: spades count diamonds
    mistakes:
      2: You have six, so the other three players share only seven. The king may well be trumped.
      0: The ace still counts in a suit of six cards.
    praise: Count the ace, and treat the king as a bonus.

  - kind: number
    title: High spades
    text: |
      The ace, king, queen or jack of spades counts 1, if you have a smaller spade to spare for each
      higher one that you lack. If you lack two or more higher ones, it counts only ½.

      So K-4 counts 1, and Q-7-4 counts ½.
    question: How many tricks do these spades count?
    hands: {S: KQ5...}
    trumps: S
    count: spades count spades
    mistakes:
      1: The king and the queen each lack only the ace, and it can beat just one of them.
      3: The A♠ is missing, and the 5♠ is not a high card.
    praise: The ace can take only one of your high spades.

  - kind: number
    title: Long spades
    text: |
      With many spades, you will usually win with the last ones, by trumping or because the other
      players have run out. So add 1 for every spade beyond your third, however small it is.
    question: How many tricks do these spades count?
    hands: {S: A8652...}
    trumps: S
    count: spades count spades
    mistakes:
      1: That is the ace. Now add the fourth spade and the fifth.
      2: Count the ace, the fourth spade and the fifth.
      5: Only the spades beyond the third count for length. Add the ace to those.
    praise: One for the ace, and two for length.

  - kind: number
    title: Short suits
    text: |
      When a side suit runs out, you can trump it. Add 2 for a suit with no cards, 1 for a single
      card, and ½ for two cards.

      Each such trick needs a spade that you have not counted already.
    question: How many tricks does this whole hand count?
    hands: {S: 863.A9742.KQ65.4}
    trumps: S
    count: spades count
    mistakes:
      2: You have found the A♥ and the K♦. Now look at your clubs, and your small spades.
      4: The Q♦ counts nothing, and a single club adds only 1.
    praise: The A♥, the K♦, and a club trumped.

  - kind: bid-spades
    title: Your first bid
    text: |
      Add up all four suits. If a half is left over, drop it, because falling short costs far more
      than an extra trick. You bid first.
    hands: {S: K74.A85.K962.A73}
    mistakes:
      5: That is too hopeful. The K♦ has only small cards beside it, and you have no short suit.
      1: Your two aces and the K♠ should all win. A trick bid scores 10, and an extra one only 1.

  - kind: bid-spades
    title: A handful of pictures
    text: Partner has bid 4, and so has East.
    hands: {S: J5.QJ84.KQJ7.AJ9}
    bids: {N: 4, E: 4}
    mistakes:
      4: &pictures >-
        Queens and jacks look better than they are. By the time that the aces and kings have gone,
        somebody can often trump.
      5: *pictures

  - kind: bid-spades
    title: Small cards count too
    text: Partner has bid 2, and East 3. Bid only your own tricks, for partner's are added on.
    hands: {S: A9753.J84.A62.95}
    bids: {N: 2, E: 3}
    mistakes:
      2: You have counted the aces. Now add 1 for every spade beyond the third.
      6: That is too many. Do not add partner's bid to your own, and count each spade only once.

  - kind: bid-spades
    title: On your own
    text: You are the last to bid.
    hands: {S: A4.AK73.J9652.K8}
    bids: {W: 3, N: 2, E: 3}
    mistakes:
      2: The A♠, A♥ and K♥ make three already, and there is more to count in clubs.
      6: That is too many. The K♣ is only a half, and so is trumping a club.

  - kind: read
    title: What you have learned
    text: |
      In the **side suits**, an ace counts 1. A king counts 1 with its ace or queen, and ½ with small
      cards. Count less in a long suit, which is soon trumped.

      In spades, count the high cards that have enough small ones beside them, and add 1 for every
      spade beyond the third.

      With spades to spare, add 2 for an empty side suit, 1 for a single card, and ½ for two cards.

      Drop any half, and bid the rest. This hand counts <<spades tricks>>, so bid <<spades count>>.
    hands: {S: A962.K74.AK5.863}
    trumps: S
