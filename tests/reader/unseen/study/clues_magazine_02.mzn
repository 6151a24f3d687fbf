% Four bridges and the years they opened. Model-written.
include "alldifferent.mzn";
enum Bridge = {Ashford, Belmont, Corwin, Drayton};
array[Bridge] of var {1920,1922,1924,1926}: bridge;
enum Designer = {Novak, Ortiz, Pruitt, Reyes};
array[Designer] of var {1920,1922,1924,1926}: designer;
enum Kind = {arch, suspension, truss, swing};
array[Kind] of var {1920,1922,1924,1926}: kind;
constraint alldifferent(bridge);
constraint alldifferent(designer);
constraint alldifferent(kind);

%: The Belmont bridge opened 2 years before the one designed by Ortiz.
constraint bridge[Belmont]=designer[Ortiz]-2;

%: The arch bridge is either the Corwin or the one that opened in 1926.
constraint kind[arch]=bridge[Corwin] xor kind[arch]=1926;
%or
constraint kind[arch]=bridge[Corwin] \/ kind[arch]=1926;

%: Pruitt's bridge opened sometime after the truss bridge.
constraint designer[Pruitt]>kind[truss];

%: The four bridges were the Ashford, the swing bridge, the one Novak designed and the one from 1922.
constraint alldifferent([bridge[Ashford],kind[swing],designer[Novak],1922]);

%: Of the Drayton and the Corwin, one is a suspension bridge and the other was designed by Reyes.
constraint (bridge[Drayton]=kind[suspension] /\ bridge[Corwin]=designer[Reyes]) \/ (bridge[Corwin]=kind[suspension] /\ bridge[Drayton]=designer[Reyes]);

%: Neither Novak nor Ortiz designed the 1920 bridge.
constraint designer[Novak]!=1920 /\ designer[Ortiz]!=1920;

%: The swing bridge opened four years after the Drayton.
constraint kind[swing]=bridge[Drayton]+4;

%: The Ashford isn't a truss bridge.
constraint bridge[Ashford]!=kind[truss];

%: Reyes's design was completed in 1924.
constraint designer[Reyes]=1924;

%: The suspension bridge is older than the arch bridge.
constraint kind[suspension]<kind[arch];

%: The Corwin wasn't the last to open.
constraint bridge[Corwin]!=1926;

solve satisfy;
