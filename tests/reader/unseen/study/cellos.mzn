% The order in which seven players audition.
include "alldifferent.mzn";
enum Player = {Farrow, Gupta, Hale, Ibarra, Jonas, Kline, Lomax};
array[Player] of var 1..7: audition;

%: Gupta auditions at some time before Hale but at some time after Kline.
constraint audition[Gupta] < audition[Hale] /\ audition[Gupta] > audition[Kline]; % compound

%: Lomax must audition either immediately before or immediately after Jonas.
constraint abs(audition[Lomax] - audition[Jonas]) = 1; % distance

%: Neither Farrow nor Hale can audition last.
constraint audition[Farrow] != 7 /\ audition[Hale] != 7; % value

%: The fourth audition cannot be Kline's.
constraint audition[Kline] != 4; % value

%: Either Ibarra or Jonas must audition third.
constraint audition[Ibarra] = 3 \/ audition[Jonas] = 3; % either

%: Exactly two auditions separate Farrow's audition from Gupta's.
constraint abs(audition[Farrow] - audition[Gupta]) = 3; % distance

%: Hale auditions no later than fifth.
constraint audition[Hale] <= 5; % bound

%: Hale cannot audition any earlier than third.
constraint audition[Hale] >= 3; % bound

%: Jonas auditions earlier than Kline if, and only if, Farrow auditions first.
constraint audition[Jonas] < audition[Kline] <-> audition[Farrow] = 1; % conditional

%: Unless Lomax is first, Gupta must be second.
constraint audition[Lomax] != 1 -> audition[Gupta] = 2; % conditional

%: If Hale is not third, then Hale is fifth.
constraint audition[Hale] != 3 -> audition[Hale] = 5; % conditional

%: Ibarra auditions either before both Farrow and Gupta or after both of them.
constraint (audition[Ibarra] < audition[Farrow] /\ audition[Ibarra] < audition[Gupta]) \/ (audition[Ibarra] > audition[Farrow] /\ audition[Ibarra] > audition[Gupta]); % either

%: Kline auditions before Hale or before Jonas, but not before both.
constraint audition[Kline] < audition[Hale] xor audition[Kline] < audition[Jonas]; % either

%: Both Farrow and Lomax audition before Ibarra does.
constraint audition[Farrow] < audition[Ibarra] /\ audition[Lomax] < audition[Ibarra]; % compare

%: Gupta is the next to audition after Kline.
constraint audition[Gupta] = audition[Kline] + 1; % offset

%: Jonas must be immediately preceded by Hale.
constraint audition[Jonas] = audition[Hale] + 1; % offset

%: Jonas is immediately followed by Lomax.
constraint audition[Lomax] = audition[Jonas] + 1; % offset

%: Farrow occupies an odd-numbered position.
constraint audition[Farrow] mod 2 = 1; % parity

%: At least one player auditions after Farrow but before Kline.
constraint audition[Kline] >= audition[Farrow] + 2; % offset

%: Hale's audition falls somewhere between Gupta's and Lomax's.
constraint (audition[Gupta] < audition[Hale] /\ audition[Hale] < audition[Lomax]) \/ (audition[Lomax] < audition[Hale] /\ audition[Hale] < audition[Gupta]); % compare

%: No two players audition simultaneously.
constraint alldifferent(audition); % alldifferent

%: Ibarra is neither the first nor the last to audition.
constraint audition[Ibarra] != 1 /\ audition[Ibarra] != 7; % set

%: Lomax auditions second only if Jonas auditions sixth.
constraint audition[Lomax] = 2 -> audition[Jonas] = 6; % conditional

%: If Gupta auditions before Hale, then Ibarra auditions before both Jonas and Kline.
constraint audition[Gupta] < audition[Hale] -> audition[Ibarra] < audition[Jonas] /\ audition[Ibarra] < audition[Kline]; % conditional

%: Farrow and Gupta do not audition consecutively.
constraint abs(audition[Farrow] - audition[Gupta]) != 1; % distance

%: Either Hale is earlier than Jonas or Kline is earlier than Lomax, but not both.
constraint audition[Hale] < audition[Jonas] xor audition[Kline] < audition[Lomax]; % either
