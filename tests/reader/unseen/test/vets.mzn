% What each vet of a country practice does on each day.
enum Vet = {Harriet, 'Joaquín', Kwame, Lindsay, 'Mei Ling'};
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday};
enum Duty = {surgery, clinic, farms, off};
array[Vet, Day] of var Duty: rota;

%: We need a minimum of two vets in clinic every day.
%: Clinic should never have fewer than 2 vets on any day.
constraint forall(d in Day)(count(v in Vet)(rota[v, d] = clinic) >= 2); % count

%: One vet, and only one, does surgery each day.
constraint forall(d in Day)(count(v in Vet)(rota[v, d] = surgery) = 1); % count

%: Somebody has to cover farms every day.
constraint forall(d in Day)(count(v in Vet)(rota[v, d] = farms) >= 1); % count

%: Everyone is entitled to at least two days off.
constraint forall(v in Vet)(count(d in Day)(rota[v, d] = off) >= 2); % count

%: Don't put Kwame on surgery more than three times.
%: Kwame: max 3 surgery days
constraint count(d in Day)(rota[Kwame, d] = surgery) <= 3; % count

%: At most one vet can be off on Friday.
constraint count(v in Vet)(rota[v, Friday] = off) <= 1; % count

%: Lindsay is allergic to horses, so no farms for her.
%: Lindsay never goes out to the farms.
constraint forall(d in Day)(rota[Lindsay, d] != farms); % slice

%: Harriet has weekends off.
constraint forall(d in {Saturday, Sunday})(rota[Harriet, d] = off); % slice

%: We don't do any surgery on Sundays.
constraint forall(v in Vet)(rota[v, Sunday] != surgery); % slice

%: Kwame is in clinic Tuesday through Thursday.
constraint forall(d in Tuesday..Thursday)(rota[Kwame, d] = clinic); % slice

%: joaquin does farms on weds
constraint rota['Joaquín', Wednesday] = farms; % names

%: Mei Ling's off on Thurs.
constraint rota['Mei Ling', Thursday] = off; % names

%: Hariet can't do surgery on Mon.
constraint rota[Harriet, Monday] != surgery; % names

%: No one should do surgery the day after farms.
%: If you're on farms one day you can't be in surgery the next.
constraint forall(v in Vet, d, e in Day where e = d + 1)(rota[v, d] = farms -> rota[v, e] != surgery); % sequence

%: Nobody does three days of clinic in a row.
constraint forall(v in Vet, d in Monday..Friday)(count(e in Day where e >= d /\ e <= d + 2)(rota[v, e] = clinic) <= 2); % sequence

%: Harriet shouldn't have back-to-back surgery days.
constraint forall(d, e in Day where e = d + 1)(rota[Harriet, d] = surgery -> rota[Harriet, e] != surgery); % sequence

%: Kwame and Lindsay can't both be off on the same day.
constraint forall(d in Day)(not (rota[Kwame, d] = off /\ rota[Lindsay, d] = off)); % either

%: Either Harriet or Kwame has to be in clinic on Friday.
constraint rota[Harriet, Friday] = clinic \/ rota[Kwame, Friday] = clinic; % either

%: Whenever Lindsay is in surgery, Harriet needs to be in clinic.
constraint forall(d in Day)(rota[Lindsay, d] = surgery -> rota[Harriet, d] = clinic); % conditional

%: On Monday Lindsay can do surgery or clinic.
constraint rota[Lindsay, Monday] in {surgery, clinic}; % set

%: Kwame is off Monday and Lindsay is off Tuesday.
constraint rota[Kwame, Monday] = off /\ rota[Lindsay, Tuesday] = off; % compound

%: You've given Harriet four days on farms, which is too many.
constraint count(d in Day)(rota[Harriet, d] = farms) <= 3; % complaint

%: Kwame is down for clinic on Saturday but he can't do that.
constraint rota[Kwame, Saturday] != clinic; % complaint

%: Sorry, the phone was ringing.
%: Looks a bit odd to me.
constraint true; % none
