% The order in which trucks arrive, in the manner of a reasoning test.
include "alldifferent.mzn";
enum Truck = {S, T, U, W, X, Y, Z};
array[Truck] of var 1..7: arrival;

%: No truck arrives at the same time as any other truck.
constraint alldifferent(arrival); % alldifferent

%: Y arrives at some time before both T and W.
constraint arrival[Y] < arrival[T] /\ arrival[Y] < arrival[W]; % compare

%: Exactly two of the trucks arrive before Y.
constraint count(t in Truck)(arrival[t] < arrival[Y]) = 2; % count

%: S is the sixth arrival.
constraint arrival[S] = 6; % value

%: Z arrives at some time before U.
constraint arrival[Z] < arrival[U]; % compare

%: X arrives either before T or after W, but not both.
constraint arrival[X] < arrival[T] xor arrival[X] > arrival[W]; % either

%: U arrives either before both S and T or after both of them.
constraint (arrival[U] < arrival[S] /\ arrival[U] < arrival[T]) \/ (arrival[U] > arrival[S] /\ arrival[U] > arrival[T]); % either

%: At least two trucks must arrive between X and Z.
constraint abs(arrival[X] - arrival[Z]) >= 3; % distance

%: W cannot arrive immediately before or immediately after S.
constraint abs(arrival[W] - arrival[S]) != 1; % distance

%: The third truck to arrive is either U or X.
constraint arrival[U] = 3 \/ arrival[X] = 3; % either

%: If T is not first, then it is last.
constraint arrival[T] != 1 -> arrival[T] = 7; % conditional

%: If Z arrives before X, then Y arrives immediately after W.
constraint arrival[Z] < arrival[X] -> arrival[Y] = arrival[W] + 1; % conditional

%: Neither X nor Z can be the seventh to arrive.
constraint arrival[X] != 7 /\ arrival[Z] != 7; % either

%: T arrives earlier than U, which arrives earlier than W.
constraint arrival[T] < arrival[U] /\ arrival[U] < arrival[W]; % compound

%: S arrives after X only if it arrives before Z.
constraint arrival[S] > arrival[X] -> arrival[S] < arrival[Z]; % conditional

%: U is not among the first three trucks to arrive.
constraint arrival[U] > 3; % bound

%: Y does not arrive until S has arrived.
constraint arrival[Y] > arrival[S]; % compare

%: T arrives exactly two places ahead of Z.
constraint arrival[T] = arrival[Z] - 2; % offset

%: W must arrive fourth if X arrives second.
constraint arrival[X] = 2 -> arrival[W] = 4; % conditional

%: Either T arrives immediately before Y, or Y arrives immediately before T.
constraint abs(arrival[T] - arrival[Y]) = 1; % distance

%: Z arrives first or else last.
constraint arrival[Z] in {1, 7}; % set

%: S and U arrive consecutively, though not necessarily in that order.
constraint abs(arrival[S] - arrival[U]) = 1; % distance

%: X's arrival is later than Y's.
constraint arrival[X] > arrival[Y]; % compare

%: If W is fifth, then S is second and T is third.
constraint arrival[W] = 5 -> arrival[S] = 2 /\ arrival[T] = 3; % conditional
