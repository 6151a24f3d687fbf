% The day on which each factory is inspected, in the manner of a reasoning test.
include "alldifferent.mzn";
enum Factory = {F, G, H, J, Q, R};
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday, Saturday};
array[Factory] of var Day: visit;

%: Exactly one factory is inspected on each day.
constraint alldifferent(visit); % alldifferent

%: F is inspected on an earlier day than J.
constraint visit[F] < visit[J]; % compare

%: Q is inspected on the day immediately before R is inspected.
constraint visit[Q] = visit[R] - 1; % offset

%: If G is inspected on Wednesday, Q is inspected on Friday.
constraint visit[G] = Wednesday -> visit[Q] = Friday; % conditional

%: H is inspected on Monday or Saturday.
constraint visit[H] in {Monday, Saturday}; % set

%: J cannot be inspected any later than Thursday.
constraint visit[J] <= Thursday; % bound

%: The inspection of R must take place later in the week than that of G.
constraint visit[R] > visit[G]; % compare

%: F and H are not inspected on consecutive days.
constraint abs(visit[F] - visit[H]) != 1; % distance

%: G is inspected two days after F.
constraint visit[G] = visit[F] + 2; % offset

%: Neither Q nor R is inspected on Tuesday.
constraint visit[Q] != Tuesday /\ visit[R] != Tuesday; % either

%: The factory inspected on Thursday is either G or J.
constraint visit[G] = Thursday \/ visit[J] = Thursday; % either

%: If H is inspected before F, then both Q and R are inspected after J.
constraint visit[H] < visit[F] -> visit[Q] > visit[J] /\ visit[R] > visit[J]; % conditional

%: Unless J is inspected on Monday, G must be.
constraint visit[J] != Monday -> visit[G] = Monday; % conditional

%: R is not inspected on the day after H.
constraint visit[R] != visit[H] + 1; % offset

%: At least one day must separate the inspections of F and Q.
constraint abs(visit[F] - visit[Q]) >= 2; % distance

%: G is inspected on Friday if and only if H is inspected on Saturday.
constraint visit[G] = Friday <-> visit[H] = Saturday; % conditional

%: If Q is not inspected on Monday, it is inspected after J.
constraint visit[Q] != Monday -> visit[Q] > visit[J]; % conditional

%: Either F or G is inspected on the day before J.
constraint visit[F] = visit[J] - 1 \/ visit[G] = visit[J] - 1; % either

%: H must be inspected before Q and R are.
constraint visit[H] < visit[Q] /\ visit[H] < visit[R]; % compare

%: Monday is reserved for F.
constraint visit[F] = Monday; % value
