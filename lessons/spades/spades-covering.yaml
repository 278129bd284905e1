format: 1
id: spades-covering
number: 40
unit: Spades
title: Covering and attacking nil
summary: Play high to protect partner's nil, and low to break an opponent's.
techniques: [cover-partners-nil, attack-a-nil]
practice: {game: spades, techniques: [cover-partners-nil, attack-a-nil]}
steps:
  - kind: read
    title: Partner needs you
    text: |
      When partner bids nil, 100 points hang on partner winning no trick. You help by playing
      **high** cards, for partner to play under. That is called **covering** the nil.

      Here partner's 8♣ was about to win, until you covered it with the jack.
    trumps: S
    leader: W
    played: C4 C8 C6 CJ

  - kind: play-spades
    title: To the rescue
    text: The bids are for these four tricks alone. Partner bid nil, and partner's 10♦ is winning. Cover it.
    hands: {N: .2.10.32, E: 4.A.6.J, S: A.3.K4., W: .K.5.KQ}
    bids: {N: nil, E: 1, S: 2, W: 1}
    leader: W
    played: D5 DT D6
    goal: cover
    help: show
    line: DK
    mistakes:
      - play: D4
        reply: Partner's 10♦ wins, and the nil is lost. Only your king could save it.
    praise: Partner's other cards were low enough to look after themselves.
    otherwise: Beat partner's 10♦ with your king.

  - kind: play-spades
    title: Before partner plays
    text: Partner bid nil. East has led the 5♥, and this time you must choose before you see partner's card.
    hands: {N: .10.32.2, E: .65.A.K, S: A.Q2..4, W: 5.7.K.A}
    bids: {N: nil, E: 1, S: 1, W: 1}
    leader: E
    played: H5
    goal: cover
    hint: Which of your hearts gives partner more room to play under it?
    line: HQ
    mistakes:
      - play: H2
        reply: Partner's only heart is the 10, and now it wins. Your queen would have covered it.
    praise: You could not see partner's 10♥, but your highest heart covered as much as it could.
    otherwise: Play the Q♥, so that partner can play under it.

  - kind: play-spades
    title: Your lead
    text: Partner bid nil again, and it is your lead.
    hands: {N: .32.3.Q, E: .K.A.98, S: .4.4.A4, W: .A.K.J7}
    bids: {N: nil, E: 1, S: 1, W: 1}
    goal: cover
    hint: Lead a card that partner cannot possibly beat.
    line: CA
    mistakes:
      - play: C4
        reply: Partner's only club is the queen, and it wins. Low leads are how opponents attack a nil.
    praise: Your ace took care of partner's Q♣.
    otherwise: Lead the A♣, and let partner drop a dangerous club under it.

  - kind: play-spades
    title: Is partner in danger?
    text: Partner bid nil. West has led the 10♣, and you play last.
    hands: {N: ..32.J3, E: ..KQ.76, S: ..54.A4, W: 9..A.105}
    bids: {N: nil, E: 1, S: 1, W: 1}
    leader: W
    played: CT C3 C6
    goal: cover
    hint: Partner has already lost this trick. When might your ace be needed more?
    line: C4
    mistakes:
      - play: CA
        reply: Partner was already safe on this trick. Now you have nothing to cover partner's J♣.
    praise: You saved the ace until partner needed it.
    otherwise: Play the 4♣ now, and keep the ace to cover partner's next club.

  - kind: choose
    title: A bag or the nil?
    text: |
      Partner bid nil, and you have already made your own bid. You play last, and partner's K♥ is
      winning. You have no hearts.
    hands: {S: 7..93.}
    trumps: S
    leader: W
    played: H6 HK H4
    question: What do you do?
    options:
      - text: Throw a diamond, to avoid a bag
        reply: Then partner wins the trick. That is a bag anyway, and the nil is lost too.
      - text: Trump partner's king
        right: yes
        reply: A bag is a small price. Saving the nil is the difference between gaining 100 and losing it.

  - kind: play-spades
    title: Now attack
    text: |
      This time West, an opponent, has bid nil. Do just the opposite of covering. Lead **low**, so
      that West cannot play under your card. One trick for West breaks the nil.
    hands: {N: .A.5.43, E: ..43.KQ, S: A..AK2., W: .32.9.2}
    bids: {N: 1, E: 1, S: 2, W: nil}
    broken: yes
    goal: break
    help: show
    line: D2
    mistakes:
      - play: DA DK
        reply: West gladly drops the 9♦ under it. You have covered the wrong player's nil.
      - play: SA
        reply: West has no spades, and throws away the dangerous 9♦. Lead your lowest card instead.
    praise: West had to play the 9♦, and East could not cover it. That costs them 100.
    otherwise: Lead the 2♦ at once.

  - kind: play-spades
    title: East has bid nil
    text: West has led the 4♥, and you play last.
    hands: {N: .3.A4.4, E: .8.32.2, S: A.K5..3, W: .4.K.AK}
    bids: {N: 1, E: nil, S: 1, W: 1}
    leader: W
    played: H4 H3 H8
    goal: break
    hint: Whose card is winning, and do you want to change that?
    line: H5
    mistakes:
      - play: HK
        reply: East's 8♥ was winning, and your king has rescued the nil. Play under it.
    praise: You left East holding the trick. When a nil bidder's card is winning, stay under it.
    otherwise: Play the 5♥, and let East's 8♥ win.

  - kind: play-spades
    title: On your own
    text: Six cards each. Partner bid nil, so you must win your side's tricks by yourself. West has led the 5♣.
    hands: {N: 9.642.J.10, E: .AQ.95.76, S: A3.87.A4., W: 87.K.87.5}
    bids: {N: nil, E: 2, S: 3, W: 1}
    leader: W
    played: C5 CT C6
    goal: cover make
    help: none
    hint: Rescue partner as cheaply as you can. Then lead high cards.
    line: S3 SA DA
    mistakes:
      - play: H8 H7 DA D4
        reply: Partner's 10♣ wins, and the nil is lost. You have no clubs, so you could have trumped it.
      - play: SA
        reply: The 3♠ was enough. Partner's 9♠ is now the highest spade, and nothing can cover it.
      - after: S3
        play: D4
        reply: &jack Partner's only diamond is the jack, and it wins. Lead the ace, for partner to play under.
      - after: S3 SA
        play: D4
        reply: *jack
    praise: Partner's nil is safe, and your own bid is made. High cards did both jobs.
    otherwise: Trump with the 3♠. Then lead your two aces, before any low card.

  - kind: read
    title: What you have learned
    text: |
      **Cover** partner's nil with high cards. Lead high, play high before partner, and beat or trump
      any card of partner's that is winning. When partner is already safe, save your high cards.

      **Attack** an opponent's nil with low cards. Lead low, and stay under the nil bidder's card
      when it is winning.

      A nil is worth a few bags. Either way, remember that you still have your own bid to make.
    trumps: S
    leader: W
    played: C4 C8 C6 CJ
