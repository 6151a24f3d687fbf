% The session and the hall of each exam.
include "alldifferent.mzn";
enum Exam = {algebra, biology, chemistry, French, geography, 'computer science'};
set of int: Session = 1..10;
enum Hall = {gym, library, 'Room 12'};
array[Exam] of var Session: sitting;
array[Exam] of var Hall: venue;

%: Biology and chemistry share students so they can't clash.
%: Biology must not overlap with chemistry.
constraint sitting[biology] != sitting[chemistry]; % compare

%: French and geography can be run together and should be in the same session.
constraint sitting[French] = sitting[geography]; % compare

%: Use the same hall for algebra and biology.
constraint venue[algebra] = venue[biology]; % compare

%: Algebra and chemistry shouldn't be in the same or adjacent sessions.
%: Leave at least one free session between algebra and chemistry.
constraint abs(sitting[algebra] - sitting[chemistry]) >= 2; % distance

%: French should be no more than three sessions away from biology.
constraint abs(sitting[French] - sitting[biology]) <= 3; % distance

%: Geography takes ages to mark so it has to be in the first five sessions.
constraint sitting[geography] <= 5; % bound

%: Computer science can't be scheduled until session 4.
constraint sitting['computer science'] >= 4; % bound

%: Computer science needs the PCs in room 12.
constraint venue['computer science'] = 'Room 12'; % value

%: The gym is too noisy for French.
constraint venue[French] != gym; % value

%: The library can be booked for two exams at most.
constraint count(e in Exam)(venue[e] = library) <= 2; % count

%: There are only enough invigilators for two exams per session.
constraint forall(s in Session)(count(e in Exam)(sitting[e] = s) <= 2); % count

%: Sessions 5 and 10 must be kept free.
constraint forall(e in Exam)(not (sitting[e] in {5, 10})); % slice

%: The gym is for algebra only.
constraint forall(e in Exam where e != algebra)(venue[e] != gym); % slice

%: Algebra has to be the first exam.
constraint forall(e in Exam where e != algebra)(sitting[algebra] < sitting[e]); % compare

%: If French and algebra are in the same session they need different halls.
constraint sitting[French] = sitting[algebra] -> venue[French] != venue[algebra]; % conditional

%: Chemistry comes one to three sessions after biology.
constraint sitting[chemistry] >= sitting[biology] + 1 /\ sitting[chemistry] <= sitting[biology] + 3; % offset
