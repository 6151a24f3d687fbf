% The six digits of the code that opens a safe. Model-written.
include "alldifferent.mzn";
array[1..6] of var 0..9: digit;

%: The code doesn't start with 0.
constraint digit[1] != 0;

%: The last digit is odd.
constraint digit[6] mod 2 = 1;

%: The digits sum to 27.
constraint sum(digit) = 27;

%: The second digit is three more than the fifth.
constraint digit[2] = digit[5] + 3;

%: There is no 4 in the code.
constraint forall(i in 1..6)(digit[i] != 4);

%: The code contains exactly one 7.
constraint sum(i in 1..6)(digit[i] = 7) = 1;

%: The first and last digits are the same.
constraint digit[1] = digit[6];

%: No digit is used more than twice.
constraint forall(v in 0..9)(sum(i in 1..6)(digit[i] = v) <= 2);

%: Digit 3 is larger than digit 4.
constraint digit[3] > digit[4];

%: Exactly three digits are even.
constraint sum(i in 1..6)(digit[i] mod 2 = 0) = 3;

%: The fourth digit is 2, 5 or 8.
constraint digit[4] in {2, 5, 8};

%: The first two digits multiply to 24.
constraint digit[1] * digit[2] = 24;

%: A 9 is never followed by a 1.
constraint forall(i in 1..5)(digit[i] = 9 -> digit[i + 1] != 1);
%or
constraint forall(i, j in 1..6 where i < j)(digit[i] = 9 -> digit[j] != 1);

%: The last three digits are all different.
constraint alldifferent([digit[4], digit[5], digit[6]]);

%: Each digit is smaller than the one before it.
constraint forall(i in 2..6)(digit[i] < digit[i - 1]);

%: None of the digits is above 8.
constraint forall(i in 1..6)(digit[i] <= 8);

%: The digits alternate between odd and even.
constraint forall(i in 1..5)(digit[i] mod 2 != digit[i + 1] mod 2);
%or
constraint forall(i in 1..6)(digit[i] mod 2 = i mod 2);

%: The third digit is the sum of the first and the sixth.
constraint digit[3] = digit[1] + digit[6];

%: If the first digit is 5, the second is 0.
constraint digit[1] = 5 -> digit[2] = 0;

%: Adjacent digits differ by at least 2.
constraint forall(i in 1..5)(abs(digit[i] - digit[i + 1]) >= 2);

%: The smallest digit is 2.
constraint min(digit) = 2;

%: The sum of the digits is divisible by 7.
constraint sum(digit) mod 7 = 0;

%: There are more 3s than 6s.
constraint sum(i in 1..6)(digit[i] = 3) > sum(i in 1..6)(digit[i] = 6);

%: The fifth digit is half the fourth.
constraint 2 * digit[5] = digit[4];

solve satisfy;
