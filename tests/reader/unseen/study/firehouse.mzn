% A fortnight of watches for numbered firefighters.
set of int: Firefighter = 1..8;
set of int: Day = 1..14;
enum Watch = {early, night, standby, leave};
array[Firefighter, Day] of var Watch: board;

%: Nights must be staffed by at least two firefighters each day.
constraint forall(d in Day)(count(f in Firefighter)(board[f, d] = night) >= 2); % count

%: Exactly 1 firefighter on standby per day.
constraint forall(d in Day)(count(f in Firefighter)(board[f, d] = standby) = 1); % count

%: Each day, between two and four firefighters are on earlies.
constraint forall(d in Day)(count(f in Firefighter)(board[f, d] = early) in 2..4); % count

%: No firefighter may work more than five nights in total.
constraint forall(f in Firefighter)(count(d in Day)(board[f, d] = night) <= 5); % count

%: Firefighter 3 is owed at least four days of leave.
constraint count(d in Day)(board[3, d] = leave) >= 4; % count

%: Everybody does fewer than 4 standbys.
constraint forall(f in Firefighter)(count(d in Day)(board[f, d] = standby) < 4); % count

%: Never an early straight after a night.
%: A night shift can't be followed by an early.
constraint forall(f in Firefighter, d in 1..13)(board[f, d] = night -> board[f, d + 1] != early); % sequence

%: No more than three consecutive nights for anyone.
%: Four nights in a row is not allowed.
constraint forall(f in Firefighter, d in 1..11)(count(e in d..d + 3)(board[f, e] = night) <= 3); % sequence

%: Each firefighter must have at least two days of leave in any seven days.
constraint forall(f in Firefighter, d in 1..8)(count(e in d..d + 6)(board[f, e] = leave) >= 2); % sequence

%: At most one standby in any 5-day period.
constraint forall(f in Firefighter, d in 1..10)(count(e in d..d + 4)(board[f, e] = standby) <= 1); % sequence

%: After a standby you get leave the next day.
constraint forall(f in Firefighter, d in 1..13)(board[f, d] = standby -> board[f, d + 1] = leave); % sequence

%: Nobody is on standby two days in succession.
constraint forall(f in Firefighter, d in 1..13)(board[f, d] = standby -> board[f, d + 1] != standby); % sequence

%: Firefighter 6 can do at most 2 earlies in a row.
constraint forall(d in 1..12)(count(e in d..d + 2)(board[6, e] = early) <= 2); % sequence

%: A night must be followed by another night or by leave.
constraint forall(f in Firefighter, d in 1..13)(board[f, d] = night -> board[f, d + 1] in {night, leave}); % sequence

%: Firefighter 2 is on leave from day 8 to day 12.
%: Firefighter 2 has leave on days 8-12.
constraint forall(d in 8..12)(board[2, d] = leave); % slice

%: Firefighter 5 is exempt from nights.
constraint forall(d in Day)(board[5, d] != night); % slice

%: No one can take leave on the last day.
constraint forall(f in Firefighter)(board[f, 14] != leave); % slice

%: Nobody but firefighter 1 can be on standby on day 7.
constraint forall(f in Firefighter where f != 1)(board[f, 7] != standby); % slice

%: Firefighter eight is on earlies on the first day.
constraint board[8, 1] = early; % names

%: Firefighter 1 and firefighter 4 always have the same watch.
constraint forall(d in Day)(board[1, d] = board[4, d]); % compare

%: If firefighter 7 does the night on day 3, firefighter 7 gets leave on day 5.
constraint board[7, 3] = night -> board[7, 5] = leave; % conditional

%: Firefighter 4 has six nights, that's too many.
constraint count(d in Day)(board[4, d] = night) <= 5; % complaint

%: Only one firefighter on early on day 9, that's not enough.
constraint count(f in Firefighter)(board[f, 9] = early) >= 2; % complaint

%: ok
constraint true; % none
