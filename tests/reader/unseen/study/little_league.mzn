% Fielding positions by inning for a children's baseball team. Model-written.
enum Kid={Aiden,Brody,Cora,Dex,Emmy,Finn,Gabe,Harper};
set of int: Inning=1..6;
enum Position={pitcher,catcher,first_base,shortstop,left_field,right_field,bench};
set of Position: Infield={pitcher,catcher,first_base,shortstop};
set of Position: Outfield={left_field,right_field};
array[Kid] of int: age=[10,9,10,8,9,8,10,9];
array[Kid,Inning] of var Position: lineup;

%: Every position except bench is filled by exactly one kid each inning.
constraint forall(i in Inning,p in Position where p!=bench)(sum(k in Kid)(lineup[k,i]=p)=1);

%: No player sits two innings in a row.
constraint forall(k in Kid,i in 1..5)(not(lineup[k,i]=bench /\ lineup[k,i+1]=bench));

%: League rule: all players must play at least two innings in the infield.
constraint forall(k in Kid)(sum(i in Inning)(lineup[k,i] in Infield)>=2);

%: A kid can pitch 2 innings max.
constraint forall(k in Kid)(sum(i in Inning)(lineup[k,i]=pitcher)<=2);

%: Once a pitcher is taken off the mound he can't come back to pitch later.
constraint forall(k in Kid,i,j in Inning where j>i+1)((lineup[k,i]=pitcher /\ lineup[k,i+1]!=pitcher) -> lineup[k,j]!=pitcher);

%: Anyone who catches can't also pitch in the same game.
constraint forall(k in Kid)(not(exists(i in Inning)(lineup[k,i]=catcher) /\ exists(i in Inning)(lineup[k,i]=pitcher)));

%~ I try to keep bench time equal so the parents stay off my back.
constraint forall(a,b in Kid)(sum(i in Inning)(lineup[a,i]=bench)-sum(i in Inning)(lineup[b,i]=bench)<=1);

%: 8 year olds don't pitch.
constraint forall(k in Kid,i in Inning where age[k]=8)(lineup[k,i]!=pitcher);

%: Dex can't reliably catch a throw yet so no first base for him.
constraint forall(i in Inning)(lineup[Dex,i]!=first_base);

%: When Cora pitches, Gabe catches.
constraint forall(i in Inning)(lineup[Cora,i]=pitcher -> lineup[Gabe,i]=catcher);

%~ Avoid leaving a kid in the outfield for back to back innings, they get bored.
constraint forall(k in Kid,i in 1..5)(not(lineup[k,i] in Outfield /\ lineup[k,i+1] in Outfield));

%: Everyone plays at least 3 different positions, bench doesn't count.
constraint forall(k in Kid)(sum(p in Position where p!=bench)(exists(i in Inning)(lineup[k,i]=p))>=3);

%: Finn is arriving late, bench him for the 1st.
constraint lineup[Finn,1]=bench;

%~ Harper has been begging to try shortstop for an inning.
constraint exists(i in Inning)(lineup[Harper,i]=shortstop);
%or
constraint sum(i in Inning)(lineup[Harper,i]=shortstop)=1;

%: A relief pitcher has to be on the bench the inning before he comes in, to warm up.
constraint forall(k in Kid,i in 2..6)((lineup[k,i]=pitcher /\ lineup[k,i-1]!=pitcher) -> lineup[k,i-1]=bench);

%: Nobody sits a second time until everybody has sat once.
constraint forall(a,b in Kid,i in Inning)(sum(j in 1..i)(lineup[a,j]=bench)>=2 -> exists(j in 1..i)(lineup[b,j]=bench));
%or
constraint forall(a,b in Kid,i in Inning)(sum(j in 1..i)(lineup[a,j]=bench)>=2 -> exists(j in 1..i-1)(lineup[b,j]=bench));

solve satisfy;
