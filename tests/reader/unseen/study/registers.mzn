% Numbered variables, as in the LLMAcq paper.
include "alldifferent.mzn";
array[1..30] of var 1..20: x;

%: X3, X8, X21 and X14 have to be pairwise distinct.
%: let no value be shared among x3 x8 x21 x14
constraint alldifferent([x[3], x[8], x[21], x[14]]); % alldifferent

%: Repeats are forbidden across x[1], x[2] and x[30].
constraint alldifferent([x[1], x[2], x[30]]); % alldifferent

%: Adding up X4, X9 and X17 should give 33.
%: 33 is what x_4, x_9 and x_17 must come to altogether.
constraint x[4] + x[9] + x[17] = 33; % sum

%: X5 and X6 may add up to anything but 12.
%: Avoid a total of 12 for X5 and X6.
constraint x[5] + x[6] != 12; % sum

%: X7 and X19 aren't allowed to coincide.
%: Whatever X7 is, X19 must be something else.
constraint x[7] != x[19]; % compare

%: X10 should mirror X22.
constraint x[10] = x[22]; % compare

%: X11 has to stay strictly under X2.
%: X11 falls short of X2.
constraint x[11] < x[2]; % compare

%: X12 must outstrip X28.
constraint x[12] > x[28]; % compare

%: X13 may not go above X25.
%: X25 is an upper bound for X13.
constraint x[13] <= x[25]; % compare

%: X15 is never smaller than X16.
%: X15 should match or beat X16.
constraint x[15] >= x[16]; % compare

%: X18 and X20 should be 6 apart.
%: A gap of precisely 6 separates X18 from X20.
constraint abs(x[18] - x[20]) = 6; % distance

%: The absolute difference of X23 and X24 can't be 4.
%: X23 and X24 must not differ by exactly four.
constraint abs(x[23] - x[24]) != 4; % distance

%: 9 is ruled out for X26.
constraint x[26] != 9; % value

%: Fix X27 at 15.
%: X27 takes the value fifteen.
constraint x[27] = 15; % value
