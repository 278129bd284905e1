format: 1
id: spades-rules
number: 35
unit: Spades
title: The rules, and breaking spades
summary: Bid your tricks, add up the score, and know when you may lead a spade.
steps:
  - kind: read
    title: Spades are always trumps
    text: |
      You are South, and North is your partner. Everyone holds 13 cards and plays their own. There
      is no dummy.

      A trick is one card from each player, and its winner leads next. Spades are always trumps,
      the strongest suit. Here you had no hearts, and your 2♠ beat an ace.
    trumps: S
    leader: W
    played: HA H5 H9 S2

  - kind: pick
    title: Who wins?
    text: East led the K♦. You and West had no diamonds.
    question: Tap the card that wins.
    trumps: S
    leader: E
    played: DK S4 S9 DA
    pick: winner
    mistakes:
      DA: The ace is the highest diamond, but any spade beats it.
      S4: You trumped first, but West played a higher spade.
    praise: Yes. The highest spade wins, whatever was led.

  - kind: pick
    title: Follow suit
    text: East has led the A♣, and you would love to trump it.
    question: Tap every card that you are allowed to play.
    hands: {S: KJ63.Q85.A942.J6}
    trumps: S
    leader: E
    played: CA
    pick: legal
    mistakes:
      S3: &follow You still have clubs, so you must play one. You may trump only when you have none.
      S6: *follow
      SJ: *follow
      SK: *follow
    praise: Yes. You must play the suit that was led, if you can.

  - kind: choose
    title: Bidding
    text: |
      Before the play, each player in turn makes one **bid**: the number of tricks that they expect
      to win. It need not be higher than the bid before. Your bid and partner's add up to one target.
    question: You bid 3 and partner bids 4. You win five tricks and partner wins two. Is the target reached?
    options:
      - text: No, because partner fell short
        reply: Your tricks add up, just as your bids do. Five and two make the seven that you need.
      - text: Yes, exactly
        right: yes
        reply: Seven bid and seven won. It does not matter which of you wins them.
      - text: Yes, with two to spare
        reply: You won two more than you bid, but partner won two fewer. That is seven exactly.

  - kind: number
    title: Making your bid
    text: |
      Reach the target and you have **made** your bid. You score 10 for each trick bid, and 1 for
      each extra trick, called a **bag**. Bags are kept from deal to deal, and every tenth one
      costs 100.
    question: Your side has no bags yet. It bids 5 and wins seven tricks. What does it score?
    count: spades score 5 7
    mistakes:
      70: Only the five tricks that you bid are worth 10. The other two are bags.
      50: Add 1 for each of the two bags.
      57: Only the two extra tricks are bags.
    praise: The first side to 500 wins the match.

  - kind: number
    title: Falling short
    text: |
      Miss the target, even by one trick, and you lose 10 for every trick that you bid.

      There is also a special bid, **nil**, which promises no tricks at all. It wins or loses 100,
      and has a lesson of its own.
    question: Your side bids 8 and wins seven tricks. How many points does it lose?
    count: spades score 8 7
    mistakes:
      10: You lose 10 for every trick bid, and not only for the one that was missing.
      70: Go by the tricks that you bid, and not by those that you won.
    praise: One more trick would have won you as many.

  - kind: pick
    title: The first lead
    text: |
      The player on the dealer's left bids first and leads first. Today that is you.

      You may not lead a spade until spades are **broken**. That happens when somebody plays one on
      a trick of another suit.
    question: Tap every card in your hand that you may not lead yet.
    hands: {S: AQ5.K974.1063.A82}
    trumps: S
    pick: all
    cards: SA SQ S5
    mistakes:
      CA: You may lead any heart, diamond or club, high or low.
    praise: Yes. Even the A♠ must wait.

  - kind: play-spades
    title: Break them yourself
    text: |
      Here are just five cards each, and the bids are for these tricks alone.

      You have no hearts, so trump West's K♥. That breaks spades. Then lead whatever you like, and win the rest of your bid.
    hands: {N: .4.A432., E: .7.KQ9.K, S: AK3..65., W: QJ9.K.J.}
    bids: {N: 1, E: 1, S: 3, W: 1}
    leader: W
    played: HK H4 H7
    goal: make
    help: show
    line: S3
    mistakes:
      - play: D6 D5
        reply: That lets the K♥ win, and your 3♠ will not get so good a chance again. Trump with it now.
      - play: SA SK
        reply: You play last, so the 3♠ is enough. Your ace and king can win tricks of their own.
    praise: Three tricks for you and one for partner. Your side has made its bid.
    otherwise: Trump with the 3♠. Then lead the A♠ and the K♠.

  - kind: choose
    title: Are they broken?
    text: No spade had been played before this trick. West trumped your club lead, and won.
    trumps: S
    played: C3 S6 CK C8
    question: Who may lead a spade from now on?
    options:
      - text: Whoever has the lead
        right: yes
        reply: Once broken, spades stay broken for everyone until the deal ends.
      - text: Only West and East
        reply: It does not matter who broke them. Spades are now broken for all four players.
      - text: Nobody yet
        reply: West played a spade on a club trick, and that is just what breaks them.

  - kind: choose
    title: Nothing else left
    text: Late in a deal, spades are still not broken. It is your lead, and these are your last cards.
    hands: {S: K84...}
    trumps: S
    question: What do you think happens?
    options:
      - text: The lead passes to West
        reply: The winner of a trick always leads to the next. With only spades, you may lead one.
      - text: The cards are dealt again
        reply: There is no need. With only spades, you may lead one.
      - text: You lead a spade
        right: yes
        reply: That is the one exception. Your lead does not break spades for the others.

  - kind: read
    title: What you have learned
    text: |
      Spades are always trumps. Follow suit if you can. If you cannot, play any card.

      Everyone **bids** once, and partners' bids add up. Make your bid, and you score 10 a trick
      bid and 1 for each extra trick, or **bag**. Fall short, and you lose 10 a trick bid. The first
      side to 500 wins.

      You may not lead a spade until one has been played on another suit, which **breaks** them,
      unless you have nothing else.
    trumps: S
    leader: W
    played: DQ D3 D8 S5
