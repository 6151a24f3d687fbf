% Scores of eight players, with rules as a chatty assistant words them. Model-written.
include "alldifferent.mzn";
var 1..9: Amara;
var 1..9: Bruno;
var 1..9: Celia;
var 1..9: Dario;
var 1..9: Elsa;
var 1..9: Femi;
var 1..9: Goran;
var 1..9: Hilde;

%: Great question! Amara and Bruno need to end up with exactly the same score.
constraint Amara=Bruno;

%: Just a quick heads-up: Celia and Dario can't share a score.
constraint Celia!=Dario;

%: To put it simply, Elsa's score should be lower than Femi's.
constraint Elsa<Femi;

%: Keep in mind that Goran may match Hilde, but shouldn't surpass her.
constraint Goran<=Hilde;

%: Here's the key point: Bruno has to outscore Celia.
constraint Bruno>Celia;

%: It's worth noting that Dario needs at least as many points as Amara.
constraint Dario>=Amara;

%: Sure thing! Femi's score should be set to 7.
constraint Femi=7;

%: One small caveat: Hilde can have any score other than 3.
constraint Hilde!=3;

%: Amara and Elsa should be exactly 2 points apart, and it doesn't matter who's ahead.
constraint abs(Amara-Elsa)=2;

%: Please make sure the margin between Bruno and Goran isn't 4. Hope that helps!
constraint abs(Bruno-Goran)!=4;

%: When you tally up Celia, Femi and Hilde, the result should be 19.
constraint Celia+Femi+Hilde=19;

%: You're almost there! Just avoid having Dario and Elsa add up to 6.
constraint Dario+Elsa!=6;

%: Variety is the goal here, so Amara, Celia, Elsa and Goran each need a unique score.
constraint alldifferent([Amara,Celia,Elsa,Goran]);

%: In other words, whatever Hilde scores, Dario scores too.
constraint Hilde=Dario;

%: I'm afraid a tie between Femi and Bruno isn't permitted.
constraint Femi!=Bruno;

%: Think of it this way: Goran always trails Amara on points.
constraint Goran<Amara;

%: As a friendly reminder, Celia's score is capped at Elsa's.
constraint Celia<=Elsa;

%: For this to work, Hilde must come out strictly ahead of Femi in points.
constraint Hilde>Femi;

%: Good catch! Bruno's score should be **greater than or equal to** Elsa's.
constraint Bruno>=Elsa;

%: The rule is refreshingly simple: Goran gets a 5.
constraint Goran=5;

%: Unfortunately, 8 just isn't an option for Amara.
constraint Amara!=8;

%: Let me clarify: subtract the smaller of Celia's and Hilde's scores from the larger, and you must get 3.
constraint abs(Celia-Hilde)=3;

%: Interestingly, Dario and Femi can't have consecutive scores.
constraint abs(Dario-Femi)!=1;

%: Think teamwork: Amara, Bruno, Goran and Dario should reach a combined total of exactly 22.
constraint Amara+Bruno+Goran+Dario=22;

%: The one thing to watch out for is Elsa, Goran and Hilde summing to 13, which would be invalid.
constraint Elsa+Goran+Hilde!=13;

%: In a nutshell, there should be no ties among Bruno, Dario, Femi and Hilde.
constraint alldifferent([Bruno,Dario,Femi,Hilde]);

%: Apologies for the confusion! Celia's and Goran's scores shouldn't differ at all.
constraint Celia=Goran;

%: Happy to explain: if Amara has a given score, Hilde needs a different one.
constraint Amara!=Hilde;

%: Step back and compare Dario with Bruno: Dario should have fewer points.
constraint Dario<Bruno;

%: Rest assured, Femi will never have more points than Amara.
constraint Femi<=Amara;

%: Certainly! Elsa's total needs to top Dario's.
constraint Elsa>Dario;

%: Based on the rules, the only score that makes sense for Celia is 9.
constraint Celia=9;

%: Feel free to experiment with Bruno, as long as he doesn't land on 1.
constraint Bruno!=1;

%: Last but not least, all eight players must have different scores.
constraint alldifferent([Amara,Bruno,Celia,Dario,Elsa,Femi,Goran,Hilde]);

%: To sum up, Femi and Elsa should finish level. Let me know if you need anything else!
constraint Femi=Elsa;

solve satisfy;
