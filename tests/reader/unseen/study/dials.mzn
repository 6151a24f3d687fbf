% Twelve settings.
array[1..12] of var 0..20: x;

%: X1 and X2 are required to take on distinct values.
%: Under no condition may X1 coincide with X2.
%: X1 and X2 are like night and day, never the same.
constraint x[1] != x[2]; % compare

%: Whatever X3 is, X4 has to be too.
%: X3 and X4 move in lockstep.
%: There is no difference between X3 and X4.
constraint x[3] = x[4]; % compare

%: X5 cannot surpass X6, though it may equal it.
%: X5 is bounded above by X6.
%: X5 is never the larger of X5 and X6.
%: X6 should be no smaller than X5.
%: X5 either falls short of X6 or ties with it.
%: The value taken by X5 is not to go beyond that of X6.
constraint x[5] <= x[6]; % compare

%: X7 strictly dominates X8.
%: X7 has the upper hand over X8.
%: X8 never manages to reach X7.
%: In magnitude, X7 stands above X8.
%: X7 must be superior to X8.
%: X8 is inferior in value to X7.
constraint x[7] > x[8]; % compare

%: The absolute difference between X9 and X10 amounts to 4.
%: X9 lies 4 steps away from X10, in either direction.
constraint abs(x[9] - x[10]) = 4; % distance

%: A separation of exactly 4 between X9 and X10 is disallowed.
%: X9 and X10 may differ by any amount apart from 4.
constraint abs(x[9] - x[10]) != 4; % distance

%: When X1, X5 and X11 are combined, the result is 17.
%: The aggregate of X1, X5 and X11 has to hit 17 on the nose.
constraint x[1] + x[5] + x[11] = 17; % sum

%: X1, X5 and X11 must steer clear of a total of 17.
%: Any total other than 17 will do for X1, X5 and X11.
constraint x[1] + x[5] + x[11] != 17; % sum

%: X12 is pinned at 9.
%: Nine is the only admissible value for X12.
constraint x[12] = 9; % value

%: The number 9 is off the table for X12.
%: X12 is free to be anything, as long as it isn't 9.
constraint x[12] != 9; % value

%: Among X2, X4, X6 and X8, no value occurs more than once.
%: X2, X4, X6 and X8 are pairwise distinct.
%: Uniqueness is required across X2, X4, X6 and X8.
constraint alldifferent([x[2], x[4], x[6], x[8]]); % alldifferent
