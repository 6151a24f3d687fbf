% Five novels, each variable the year of publication. Model-written.
include "alldifferent.mzn";
var 2001..2005: Driftwood;
var 2001..2005: Embers;
var 2001..2005: Foxglove;
var 2001..2005: Gaslight;
var 2001..2005: Harbour;
var 2001..2005: Tanaka;
var 2001..2005: Ulrich;
var 2001..2005: Vance;
var 2001..2005: Whitlock;
var 2001..2005: Young;
var 2001..2005: romance;
var 2001..2005: crime;
var 2001..2005: satire;
var 2001..2005: horror;
var 2001..2005: memoir;
constraint alldifferent([Driftwood, Embers, Foxglove, Gaslight, Harbour]);
constraint alldifferent([Tanaka, Ulrich, Vance, Whitlock, Young]);
constraint alldifferent([romance, crime, satire, horror, memoir]);

%: "Embers" came out 3 years after Vance's book.
constraint Embers=Vance+3;

%: The satire was published in either 2002 or 2004.
constraint satire=2002 \/ satire=2004;

%: Whitlock wrote neither "Gaslight" nor the romance.
constraint Whitlock!=Gaslight /\ Whitlock!=romance;
%or
constraint alldifferent([Whitlock,Gaslight,romance]);

%: Of Tanaka's book and the crime novel, one is "Harbour" and the other appeared in 2001.
constraint Tanaka!=crime /\ ((Tanaka=Harbour /\ crime=2001) \/ (crime=Harbour /\ Tanaka=2001));

%: The memoir is more recent than "Driftwood".
constraint memoir>Driftwood;

%: Ulrich's book was released the year before the horror story.
constraint Ulrich=horror-1;

%: The 2003 title wasn't written by Young.
constraint Young!=2003;

%: "Foxglove" is the romance.
constraint Foxglove=romance;

%: "Gaslight" and Young's book were published in consecutive years.
constraint abs(Gaslight-Young)=1;

%: The crime novel appeared before 2004.
constraint crime<2004;

%: Either Tanaka or Ulrich is the author of "Driftwood".
constraint Tanaka=Driftwood \/ Ulrich=Driftwood;

solve satisfy;
