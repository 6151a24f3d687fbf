% How many hundreds of pounds a short film spends on each part of its budget. Model-written.
var 0..100: cast;
var 0..100: crew;
var 0..100: costumes;
var 0..100: catering;
var 0..100: travel;
var 0..100: music;

%: The whole budget comes to at most 200.
constraint cast + crew + costumes + catering + travel + music <= 200;

%: Spend at least 30 on the cast.
constraint cast >= 30;

%: Catering is capped at 15.
constraint catering <= 15;

%: The crew gets more than the cast.
constraint crew > cast;

%: Costumes and music add up to 40.
constraint costumes + music = 40;

%: We spend twice as much on travel as on catering.
constraint travel = 2 * catering;

%: Music costs 5 less than costumes.
constraint music = costumes - 5;

%: Travel must be between 8 and 20.
constraint travel in 8..20;

%: The crew budget is a multiple of 5.
constraint crew mod 5 = 0;

%: Cast and crew together must stay under 120.
constraint cast + crew < 120;

%: Costumes get no more than half of what the cast gets.
constraint 2 * costumes <= cast;

%: The difference between cast and crew is at most 10.
constraint abs(cast - crew) <= 10;

%: Nothing is spent on music.
constraint music = 0;

%: Catering and travel get equal amounts.
constraint catering = travel;

%: The cast costs more than costumes, catering and travel combined.
constraint cast > costumes + catering + travel;

%: No single item may go over 70.
constraint forall(v in [cast, crew, costumes, catering, travel, music])(v <= 70);

%: Crew exceeds travel by at least 25.
constraint crew >= travel + 25;

%: If travel is over 30, catering must be at least 12.
constraint travel > 30 -> catering >= 12;

%: Music is either 10 or 20.
constraint music in {10, 20};

%: Three times catering plus travel is no more than 60.
constraint 3 * catering + travel <= 60;
%or
constraint 3 * (catering + travel) <= 60;

%: Music is a third of the crew budget.
constraint 3 * music = crew;

%: The cast is the biggest expense.
constraint forall(v in [crew, costumes, catering, travel, music])(cast > v);
%or
constraint forall(v in [crew, costumes, catering, travel, music])(cast >= v);

%: Costumes should not cost less than catering.
constraint costumes >= catering;

%: Travel is at most 10 percent of the total.
constraint 10 * travel <= cast + crew + costumes + catering + travel + music;

solve satisfy;
