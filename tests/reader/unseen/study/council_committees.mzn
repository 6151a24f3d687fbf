% The committee on which each of eight councillors serves. Model-written.
include "alldifferent.mzn";
enum Councillor = {Abbott, Brandt, Cho, Diallo, Evans, Fuentes, Grady, Haddad};
enum Committee = {Finance, Housing, Parks};
array[Councillor] of var Committee: committee;

%: Cho serves on Housing.
constraint committee[Cho] = Housing;

%: Abbott and Grady are on the same committee.
constraint committee[Abbott] = committee[Grady];

%: Brandt won't serve with Diallo.
constraint committee[Brandt] != committee[Diallo];

%: Every committee has at least two members.
constraint forall(k in Committee)(sum(c in Councillor)(committee[c] = k) >= 2);

%: Exactly three councillors sit on Finance.
constraint sum(c in Councillor)(committee[c] = Finance) = 3;

%: Evans is not on Parks.
constraint committee[Evans] != Parks;

%: If Fuentes is on Finance, Haddad is on Parks.
constraint committee[Fuentes] = Finance -> committee[Haddad] = Parks;

%: Cho, Evans and Haddad are all on different committees.
constraint alldifferent([committee[Cho], committee[Evans], committee[Haddad]]);

%: Housing has more members than Parks.
constraint sum(c in Councillor)(committee[c] = Housing) > sum(c in Councillor)(committee[c] = Parks);

%: Diallo must be assigned to Finance or Parks.
constraint committee[Diallo] in {Finance, Parks};

%: No committee may have more than four councillors.
constraint forall(k in Committee)(sum(c in Councillor)(committee[c] = k) <= 4);

%: Abbott and Brandt can't both be on Housing.
constraint not (committee[Abbott] = Housing /\ committee[Brandt] = Housing);

%: Exactly one of Grady and Fuentes is on Parks.
constraint (committee[Grady] = Parks) xor (committee[Fuentes] = Parks);

%: Haddad serves with either Abbott or Cho.
constraint committee[Haddad] = committee[Abbott] \/ committee[Haddad] = committee[Cho];
%or
constraint (committee[Haddad] = committee[Abbott]) xor (committee[Haddad] = committee[Cho]);

%: Neither Brandt nor Grady is on Finance.
constraint committee[Brandt] != Finance /\ committee[Grady] != Finance;

%: Parks cannot be left empty.
constraint exists(c in Councillor)(committee[c] = Parks);

%: Evans is on Housing unless Diallo is.
constraint committee[Diallo] != Housing -> committee[Evans] = Housing;
%or
constraint (committee[Diallo] = Housing) xor (committee[Evans] = Housing);

%: Fuentes is the only member of Parks.
constraint forall(c in Councillor)(committee[c] = Parks <-> c = Fuentes);

%: At least two of Abbott, Diallo and Evans serve on Finance.
constraint sum(c in {Abbott, Diallo, Evans})(committee[c] = Finance) >= 2;

%: Finance and Housing are the same size.
constraint sum(c in Councillor)(committee[c] = Finance) = sum(c in Councillor)(committee[c] = Housing);

%: Keep Brandt, Cho and Fuentes together.
constraint committee[Brandt] = committee[Cho] /\ committee[Cho] = committee[Fuentes];

%: Grady is on Housing if Cho is not on Finance.
constraint committee[Cho] != Finance -> committee[Grady] = Housing;

%: Abbott's committee has exactly two members.
constraint sum(c in Councillor)(committee[c] = committee[Abbott]) = 2;

%: Diallo shares a committee with neither Evans nor Grady.
constraint committee[Diallo] != committee[Evans] /\ committee[Diallo] != committee[Grady];

solve satisfy;
