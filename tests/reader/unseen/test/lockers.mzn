% Numbered variables with no story.
include "alldifferent.mzn";
array[1..40] of var 1..25: y;

%: y6 and y31 clash, they need to be different.
constraint y[6] != y[31]; % compare

%: y_2 ought to be identical to y_17.
constraint y[2] = y[17]; % compare

%: Y9 needs to be bigger than Y12.
constraint y[9] > y[12]; % compare

%: y[20] can't be larger than y[3].
constraint y[20] <= y[3]; % compare

%: y14 is no smaller than y15.
constraint y[14] >= y[15]; % compare

%: Set y40 to 11.
constraint y[40] = 11; % value

%: 19 isn't allowed for y8.
constraint y[8] != 19; % value

%: There's a difference of 7 between y1 and y5.
constraint abs(y[1] - y[5]) = 7; % distance

%: y22 and y23 shouldn't be two apart.
constraint abs(y[22] - y[23]) != 2; % distance

%: y10 and y30 must differ by more than 5.
constraint abs(y[10] - y[30]) > 5; % distance

%: y4, y7, y11 and y13 need to make 50 between them.
constraint y[4] + y[7] + y[11] + y[13] = 50; % sum

%: Added together, y18 and y19 mustn't give 21.
constraint y[18] + y[19] != 21; % sum

%: None of y24, y25, y26, y27, y28 may share a value.
constraint alldifferent([y[24], y[25], y[26], y[27], y[28]]); % alldifferent

%: y1 to y6 are all different.
constraint alldifferent(y[1..6]); % alldifferent

%: y33 is 9 higher than y34.
constraint y[33] = y[34] + 9; % offset

%: y35 is four times y36.
constraint y[35] = 4 * y[36]; % multiple

%: y37 can't be even.
constraint y[37] mod 2 = 1; % parity

%: Provided that y38 is 1, y39 has to be above 10.
constraint y[38] = 1 -> y[39] > 10; % conditional

%: y16 is below 5 and y21 equals y29.
constraint y[16] < 5 /\ y[21] = y[29]; % compound

%: y32 and y33 have the same value, which is wrong.
constraint y[32] != y[33]; % complaint
