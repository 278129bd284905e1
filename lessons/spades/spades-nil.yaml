format: 1
id: spades-nil
number: 39
unit: Spades
title: Bidding and keeping nil
summary: Turn a poor hand into 100 points, by losing every trick.
techniques: [bid-nil, keep-your-nil]
practice: {game: spades, techniques: [keep-your-nil]}
steps:
  - kind: read
    title: No tricks at all
    text: |
      **Nil** is a bid to win no tricks. Succeed, and your side gains 100. Win even one, and it loses
      100. Partner's bid is scored separately.

      What matters is your low cards. This K♥ is little danger, because you have four small hearts
      to play first.
    hands: {S: 63.K8432.952.J74}
    trumps: S

  - kind: pick
    title: Find the danger
    text: |
      Test each side suit from the bottom. Its lowest card should be 7 or less, the next 10 or less,
      and the third no higher than the queen.
    question: One suit fails the test. Tap its cards.
    hands: {S: 52.J84.Q9.A86432}
    trumps: S
    pick: all
    cards: DQ D9
    mistakes:
      CA: The ace has five lower clubs beside it. You are most unlikely to be forced to win with it.
      HJ: From the bottom, your hearts are the 4, the 8 and the jack. All three pass.
    praise: Yes. With no low diamond, you may be forced to win a trick. The A♣ is much safer.

  - kind: bid-spades
    title: Spades are stricter
    text: |
      A spade is harder to lose, because it beats every other suit. For nil, hold at most three. From
      the bottom, they should be no higher than 7, 9 and 10.

      Partner has bid 5, and East 3.
    hands: {S: 42.Q742.8532.963}
    bids: {N: 5, E: 3}
    mistakes:
      1: You may well win nothing, and every suit has low cards. Nil would turn that into 100 points.

  - kind: bid-spades
    title: Another poor hand
    text: Partner has bid 3, and East 4.
    hands: {S: A5.8632.742.9643}
    bids: {N: 3, E: 4}
    mistakes:
      nil: Nothing can beat the A♠, and you must play it some time. With that card, nil always fails.

  - kind: play-spades
    title: The highest card that loses
    text: |
      You have bid nil for these four tricks. West's Q♥ is winning, so both your hearts would lose.
      Get rid of the jack now, and keep the 3♥ for later.
    hands: {N: .42.A5., E: .97.KQ., S: .J3.32., W: 98.Q5..}
    bids: {N: 1, E: 1, S: nil, W: 2}
    leader: W
    played: HQ H2 H7
    goal: nil
    help: show
    line: HJ
    mistakes:
      - play: H3
        reply: West leads another heart, and your jack has to win it. It could have gone under the queen.
    praise: Your nil is home. Low cards are precious, so spend the high ones whenever they lose.
    otherwise: Drop the J♥ under the queen.

  - kind: play-spades
    title: A free throw
    text: West has led the A♥. You have no hearts, so you may throw any card away.
    hands: {N: .32.K5.2, E: .K.Q9.65, S: ..A432.J, W: 98.A..43}
    bids: {N: 1, E: 1, S: nil, W: 3}
    leader: W
    played: HA H2 HK
    goal: nil
    hint: Which of your high cards has no low card to protect it?
    line: CJ
    mistakes:
      - play: DA
        reply: The ace had three low diamonds to protect it. The J♣ has nothing, and wins West's club lead.
      - play: D4 D3 D2
        reply: That was a safe card. The J♣ is all alone, and has to win when West leads a club.
    praise: You threw the most dangerous card, which is not always the highest.
    otherwise: Throw the J♣, and then play low diamonds.

  - kind: play-spades
    title: East has trumped
    text: Partner played the A♦, and East trumped it with the Q♠. You have no diamonds either.
    hands: {N: .A.A4.8, E: Q.98..7, S: J.K32.., W: 5.J.K9.}
    bids: {N: 1, E: 1, S: nil, W: 2}
    leader: W
    played: D9 DA SQ
    goal: nil
    hint: Every card of yours loses this trick. Which could never lose another?
    line: SJ
    mistakes:
      - play: HK H3 H2
        reply: Your J♠ is now the highest spade, and must win a trick. It could have gone under the queen.
    praise: A high spade can lose only to a higher one, so take the chance when it comes.
    otherwise: Play the J♠ under East's queen. After that, stay under their hearts.

  - kind: choose
    title: If it goes wrong
    text: You bid nil and partner bid 4. You are forced to win one trick, and partner wins three.
    question: What happens to partner's bid?
    options:
      - text: It is made, with four tricks between you
        reply: A nil bidder's tricks never help partner. Yours is only a bag, and partner is one short.
      - text: It fails, and so does your nil
        right: yes
        reply: You lose 100 and 40, and your trick is a bag, worth 1. Partner must win all four alone.

  - kind: choose
    title: Blind nil
    text: |
      **Blind nil** is nil bid before you look at your cards. It wins or loses 200, and most hands
      cannot lose every trick. Here it is normally offered only when your side is 100 or more behind.
    question: When is it worth the gamble?
    options:
      - text: At 30 to 140, early in the match
        reply: There is plenty of time to catch up. Look at your cards, and bid nil if they suit it.
      - text: At 330 to 480, when their bid would win the match
        right: yes
        reply: Ordinary bids are unlikely to save this match, so you have little to lose.
      - text: Whenever it is offered
        reply: It fails more often than it succeeds. One hand in four holds the A♠, for a start.

  - kind: play-spades
    title: On your own
    text: Seven cards each, and spades are broken. West has led the A♣.
    hands: {N: 65.A9.3.43, E: 87.J85.6.K, S: 32.Q742.J., W: A9.K6.54.A}
    bids: {N: 1, E: 2, S: nil, W: 4}
    broken: yes
    leader: W
    played: CA C3 CK
    goal: nil
    help: none
    hint: Throw your most dangerous card now. After that, always play the highest card that loses.
    line: DJ
    mistakes:
      - play: S3 S2
        reply: A spade is a trump, so it wins this trick. Throw a card of another suit.
      - play: HQ H7 H4 H2
        reply: Your hearts had low cards to protect them. The J♦ is alone, and higher than any other diamond.
    praise: Not one trick. That is 100 points from a hand with nothing in it.
    otherwise: Throw the J♦. Then get rid of your high hearts, and never trump a trick.

  - kind: read
    title: What you have learned
    text: |
      **Nil** wins 100 if you take no trick, and loses 100 if you take any. Bid it with low cards in
      every suit that you hold, and no more than three spades, all small. Never bid it with the A♠.

      Play the highest card that still loses. When you cannot follow suit, throw a high card that has
      no low ones to protect it.

      **Blind nil**, bid before you look, wins or loses 200. Keep it for a match that is nearly lost.
    hands: {S: 63.K8432.952.J74}
    trumps: S
