% Settings of eight faders on a mixing desk, with rules in idioms. Model-written.
include "alldifferent.mzn";
var 1..9: bass;
var 1..9: treble;
var 1..9: vocals;
var 1..9: drums;
var 1..9: guitar;
var 1..9: piano;
var 1..9: reverb;
var 1..9: echo;

%: Bass and drums have to be on the same page.
constraint bass=drums;

%: Treble and reverb must never see eye to eye.
constraint treble!=reverb;

%: Guitar always comes up short of vocals.
constraint guitar<vocals;

%: Echo can be on a par with reverb, but that's as high as it goes.
constraint echo<=reverb;

%: Vocals need to be a cut above piano.
constraint vocals>piano;

%: Drums should at least hold their own against guitar, level or higher.
constraint drums>=guitar;

%: Piano is set in stone at 4.
constraint piano=4;

%: For echo, 9 is off the table.
constraint echo!=9;

%: Bass and treble are two notches apart, on the dot.
constraint abs(bass-treble)=2;

%: A gap of three between guitar and piano is a no-go.
constraint abs(guitar-piano)!=3;

%: All told, bass, drums and guitar come to 17.
constraint bass+drums+guitar=17;

%: Steer clear of a total of 8 for reverb and echo.
constraint reverb+echo!=8;

%: No doubling up among vocals, guitar and piano.
constraint alldifferent([vocals,guitar,piano]);

%: Treble and piano are neck and neck, a dead heat.
constraint treble=piano;

%: Vocals and echo have to go their separate ways.
constraint vocals!=echo;

%: Reverb plays second fiddle to bass, so it's always lower.
constraint reverb<bass;

%: Guitar mustn't get the upper hand over treble, though a draw is fine.
constraint guitar<=treble;

%: Drums have the edge over echo.
constraint drums>echo;

%: Vocals never take a back seat to drums: equal or higher.
constraint vocals>=drums;

%: It's 6 or bust for bass.
constraint bass=6;

%: Give 1 a wide berth when you set treble.
constraint treble!=1;

%: Reverb and piano sit bang on four steps from each other.
constraint abs(reverb-piano)=4;

%: Having drums and vocals exactly one apart won't fly.
constraint abs(drums-vocals)!=1;

%: When all is said and done, treble and vocals add up to 12.
constraint treble+vocals=12;

%: If piano, bass and echo total 15, it's back to the drawing board.
constraint piano+bass+echo!=15;

%: To each its own value: bass, treble, reverb and echo.
constraint alldifferent([bass,treble,reverb,echo]);

%: There's no daylight between guitar and reverb.
constraint guitar=reverb;

%: Drums and piano can't be carbon copies of each other.
constraint drums!=piano;

%: Echo has to stay shy of treble.
constraint echo<treble;

%: Bass beats piano every time.
constraint bass>piano;

%: Guitar has to land smack on 7.
constraint guitar=7;

%: Vocals at 2 is a non-starter.
constraint vocals!=2;

%: Where drums go, echo follows suit with the same number.
constraint drums=echo;

%: Lump guitar and echo together and you get a round 10.
constraint guitar+echo=10;

%: The buck stops at vocals: reverb can reach it but not pass it.
constraint reverb<=vocals;

solve satisfy;
