% Which volunteer comes in on which day.
enum Volunteer = {Alf, Bea, Cyrus, Dot, Emeka};
enum Day = {Mon, Tue, Wed, Thu, Fri, Sat, Sun};
array[Volunteer, Day] of var bool: works;

%: Bea works on Tuesday.
constraint works[Bea, Tue]; % boolean

%: Alf can't come in on Friday.
constraint not works[Alf, Fri]; % boolean

%: We need two or more volunteers each day.
constraint forall(d in Day)(count(v in Volunteer)(works[v, d]) >= 2); % count

%: No volunteer works more than four days.
constraint forall(v in Volunteer)(count(d in Day)(works[v, d]) <= 4); % count

%: Dot works exactly three days.
constraint count(d in Day)(works[Dot, d]) = 3; % count

%: Cyrus never works at the weekend.
constraint forall(d in {Sat, Sun})(not works[Cyrus, d]); % slice

%: Alf and Emeka can't work on the same day.
constraint forall(d in Day)(not (works[Alf, d] /\ works[Emeka, d])); % either

%: On any day that Bea works, Dot has to work as well.
constraint forall(d in Day)(works[Bea, d] -> works[Dot, d]); % conditional

%: Nobody works more than three days on the trot.
constraint forall(v in Volunteer, d in 1..4)(count(e in Day where e >= d /\ e <= d + 3)(works[v, e]) <= 3); % sequence

%: Cyrus or Emeka has to work on Monday.
constraint works[Cyrus, Mon] \/ works[Emeka, Mon]; % either
