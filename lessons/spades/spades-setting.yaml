format: 1
id: spades-setting
number: 41
unit: Spades
title: Setting, and playing to the score
summary: Make the opponents' bid fail, and let the match score guide your own.
techniques: [set-the-opponents, bid-to-the-score]
practice: {game: spades, techniques: [set-the-opponents]}
steps:
  - kind: number
    title: Their bid can fail too
    text: |
      To **set** the opponents is to win so many tricks that they fall short of their bid. You may
      have to take a bag or two to do it, but see what it costs them.
    question: They bid 6, and you hold them to five tricks. How many points do they lose?
    count: spades score 6 5
    mistakes:
      10: A failed bid loses 10 for every trick bid.
      120: That is the difference between making and failing. How far does their score go down?
    praise: They also miss the <<spades score 6 6>> that they would have gained.

  - kind: choose
    title: Add up the bids
    text: There are thirteen tricks in a deal. The nearer the four bids come to that, the fewer are spare.
    question: On which deal should you try to set them?
    options:
      - text: Your side bid 4, and they bid 4
        reply: You would need ten tricks, six more than you bid. Make your four, and avoid bags.
      - text: Your side bid 5, and they bid 5
        reply: You would need nine tricks, four more than you bid. Another deal is much more promising.
      - text: Your side bid 6, and they bid 7
        right: yes
        reply: No trick is spare. Win just one more than you bid, and they are left with six.

  - kind: play-spades
    title: A bag worth having
    text: |
      The bids are for these four tricks alone. Your spades will make your side's bid, so the Q♣
      would be a bag. But the opponents need both the other tricks. Take it.
    hands: {N: .2.32.2, E: .A.AK.J, S: AK...Q4, W: 5..8.K9}
    bids: {N: 1, E: 1, S: 1, W: 1}
    leader: W
    played: C9 C2 CJ
    goal: make set
    help: show
    line: CQ SA SK
    mistakes:
      - play: C4
        reply: That saves a bag, but lets them make their bid. Your queen gets no second chance.
    praise: One bag for you, and their whole bid lost.
    otherwise: Win with the Q♣, and take your two spades.

  - kind: play-spades
    title: Build an extra trick
    text: They need three of these five tricks. Partner should win one, and your A♠ is another. Find a third.
    hands: {N: .32.3.A5, E: .76.J.KQ, S: A.KQ..32, W: .A.AKQ.4}
    bids: {N: 1, E: 1, S: 1, W: 2}
    broken: yes
    goal: make set
    hint: One of your hearts can win once the ace has gone. How will you get the lead back?
    line: HK
    mistakes:
      - play: SA
        reply: >-
          Now you have no spade to stop West's diamonds, and never get the lead back to win a heart.
          Drive out the A♥ first.
    praise: One heart drove out the ace, and the other became the trick that set them.
    otherwise: Lead the K♥. Trump West's diamond, take the Q♥, and then lead a club.

  - kind: choose
    title: Know when to stop
    text: |
      They bid 5, and have just won their fifth trick. Your side has made its bid too. Three tricks
      are left.
    question: What is your aim now?
    options:
      - text: Lose all three
        right: yes
        reply: They can no longer be set. Every trick left is a bag, so let them have it.
      - text: Win all three
        reply: Their bid is already made, and nothing can undo that. You would only collect three bags.

  - kind: choose
    title: Look at the score
    text: |
      The first side to 500 wins. If both get there on the same deal, the higher score wins.

      You have 400 and they have 460. They bid 5, and your side bid 6.
    question: What must you play for?
    options:
      - text: Exactly six tricks, with no bags
        reply: That takes you to 460, but they reach 500 and win the match. You must stop their bid.
      - text: Nine tricks, whatever the bags
        right: yes
        reply: That leaves them four. If they make their bid the match is over, so you have to set them.
      - text: Seven tricks, to be safe
        reply: That leaves them six, enough for their bid and the match. You must hold them to four.

  - kind: bid-spades
    title: Bid to the score
    text: |
      You have 440, and they have 470. They have bid 4, which would take them to 510, or a little
      more with bags. Partner has bid 3. Count your hand, and then see what your side needs.
    hands: {S: AK5.A84.KJ73.Q96}
    bids: {W: 2, N: 3, E: 2}
    score: {NS: 440, EW: 470}
    mistakes:
      3: That is your count, but it takes you only to 500, and they would win. Aim for 520.
      4: That takes you to 510, level with them, and a single bag could beat you. Aim for 520.

  - kind: bid-spades
    title: Nearly home
    text: You have 470, and they have 280. Partner has bid 4.
    hands: {S: Q4.J863.K72.9542}
    bids: {W: 3, N: 4, E: 3}
    score: {NS: 470, EW: 280}
    mistakes:
      nil: You need only 30, so why risk 100? The Q♠ could easily be forced to win a trick.
      3: Partner's bid is already enough to win the match. Every trick that you add is a risk.

  - kind: play-spades
    title: On your own
    text: Seven cards each, and the bids add up to seven. Partner has led the 3♥.
    hands: {N: .A3.632.32, E: 9.97.A9.AK, S: A3.K5.KQ.4, W: 8.QJ.875.Q}
    bids: {N: 2, E: 2, S: 2, W: 1}
    broken: yes
    leader: N
    played: H3 H7
    goal: make set
    help: none
    hint: You need five tricks, so fight for every one, starting with this.
    line: HK
    mistakes:
      - play: H5
        reply: West wins cheaply, and your king later falls on the same trick as partner's ace.
      - after: HK
        play: S3
        reply: That hands them a spade trick. Lead the ace first, and the 3♠ can win later.
    praise: Five tricks. Your bid is made, and theirs is set, for the price of one bag.
    otherwise: >-
      Win the K♥, take the A♠, and lead the K♦ to drive out the ace. Your Q♦, your 3♠ and
      partner's A♥ make five.

  - kind: read
    title: What you have learned
    text: |
      To **set** the opponents is to make their bid fail. It is nearly always worth a bag or two.

      Add up the four bids. At 12 or more, fight for every trick. When several are spare, or their
      bid is already made, make your own and avoid bags.

      Near 500, work out where the bids would leave each side. If they would win, bid enough to pass
      them, or play to set them. If you are well ahead, take no risks.
    trumps: S
    leader: W
    played: C9 C2 CJ CQ
