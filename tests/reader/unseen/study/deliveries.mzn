% The order of a lorry's eight stops, in the manner of a reasoning test.
include "alldifferent.mzn";
enum Stop = {F, G, H, J, K, L, M, P};
set of int: Position = 1..8;
array[Stop] of var Position: delivery;

%: The delivery to F must be made at some time before the delivery to K.
%: K cannot be delivered until F has been delivered.
constraint delivery[F] < delivery[K]; % compare

%: Both H and J must be delivered before G.
constraint delivery[G] > delivery[H] /\ delivery[G] > delivery[J]; % compare

%: L is earlier than M, which is earlier than P.
constraint delivery[L] < delivery[M] /\ delivery[M] < delivery[P]; % compare

%: H, J, and K are each delivered earlier than F.
constraint delivery[H] < delivery[F] /\ delivery[J] < delivery[F] /\ delivery[K] < delivery[F]; % compare

%: There must be at least two deliveries between G and L.
%: G and L are separated by at least two other stops.
constraint abs(delivery[G] - delivery[L]) >= 3; % distance

%: There is exactly one delivery between H and P, regardless of which of the two comes first.
constraint abs(delivery[H] - delivery[P]) = 2; % distance

%: J is delivered neither immediately before nor immediately after M.
constraint abs(delivery[J] - delivery[M]) != 1; % distance

%: J is delivered before K, with exactly two deliveries in between.
constraint delivery[K] = delivery[J] + 3; % offset

%: M cannot immediately follow G.
constraint delivery[M] != delivery[G] + 1; % offset

%: P can be delivered no earlier than fifth.
constraint delivery[P] >= 5; % bound

%: F must be one of the last two deliveries.
constraint delivery[F] >= 7; % bound

%: L must be the second, the fourth, or the seventh delivery.
constraint delivery[L] in {2, 4, 7}; % set

%: K is neither the first nor the last stop.
constraint not (delivery[K] in {1, 8}); % set

%: H is second to last.
constraint delivery[H] = 7; % names

%: The fourth delivery is to G, J, or M.
constraint delivery[G] = 4 \/ delivery[J] = 4 \/ delivery[M] = 4; % either

%: The first delivery can be to neither F nor P.
constraint delivery[F] != 1 /\ delivery[P] != 1; % either

%: L is delivered either before H or before K, but not both.
constraint delivery[L] < delivery[H] xor delivery[L] < delivery[K]; % either

%: M is delivered either before both F and G or after both of them.
constraint (delivery[M] < delivery[F] /\ delivery[M] < delivery[G]) \/ (delivery[M] > delivery[F] /\ delivery[M] > delivery[G]); % either

%: If J is second, then K is fifth and L is sixth.
constraint delivery[J] = 2 -> delivery[K] = 5 /\ delivery[L] = 6; % conditional

%: If either G or H is first, P must be last.
constraint delivery[G] = 1 \/ delivery[H] = 1 -> delivery[P] = 8; % conditional

%: If F is not third, it is sixth.
constraint delivery[F] != 3 -> delivery[F] = 6; % conditional

%: If K is earlier than L, then it is also earlier than M.
constraint delivery[K] < delivery[L] -> delivery[K] < delivery[M]; % conditional

%: Unless H is delivered before G, J must be first.
constraint delivery[H] >= delivery[G] -> delivery[J] = 1; % conditional
