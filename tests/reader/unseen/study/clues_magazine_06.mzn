% Four pumpkins at a county show, with weights in pounds. Model-written.
include "alldifferent.mzn";
enum Grower = {Irene, Jasper, Kurt, Lucia};
enum Town = {Millbrook, Norwood, Oakham, Penrith};
array[Grower] of var Town: town;
enum Ribbon = {gold, blue, red, white};
array[Grower] of var Ribbon: ribbon;
array[Grower] of var {100,125,150,175}: weight;
constraint alldifferent(town);
constraint alldifferent(ribbon);
constraint alldifferent(weight);

%: Jasper's pumpkin weighed 25 pounds more than the one from Oakham.
constraint exists(i in Grower)(town[i]=Oakham /\ (weight[Jasper]=weight[i]+25));

%: The gold ribbon went to either Irene or Lucia.
constraint exists(i in Grower)(ribbon[i]=gold /\ (i=Irene \/ i=Lucia));

%: The Norwood entry was lighter than the one that took the blue ribbon.
constraint exists(i,j in Grower)(town[i]=Norwood /\ ribbon[j]=blue /\ (weight[i]<weight[j]));

%: Kurt is from neither Millbrook nor Penrith.
constraint exists(i,j in Grower)(town[i]=Millbrook /\ town[j]=Penrith /\ (Kurt!=i /\ Kurt!=j));

%: Of the red ribbon winner and the white ribbon winner, one weighed 150 pounds and the other was grown by Kurt.
constraint exists(i,j in Grower)(ribbon[i]=red /\ ribbon[j]=white /\ ((weight[i]=150 /\ j=Kurt) \/ (weight[j]=150 /\ i=Kurt)));

%: The 100-pound pumpkin came from Penrith.
constraint exists(i in Grower)(town[i]=Penrith /\ (weight[i]=100));

%: Lucia's entry didn't weigh 175 pounds.
constraint weight[Lucia]!=175;

%: The four pumpkins were Irene's, the one from Millbrook, the blue ribbon winner and Kurt's.
constraint exists(i,j in Grower)(town[i]=Millbrook /\ ribbon[j]=blue /\ (alldifferent([Irene,i,j,Kurt])));

%: The white ribbon pumpkin was 50 pounds lighter than Irene's.
constraint exists(i in Grower)(ribbon[i]=white /\ (weight[i]=weight[Irene]-50));

%: The grower from Oakham didn't get the red ribbon.
constraint exists(i,j in Grower)(town[i]=Oakham /\ ribbon[j]=red /\ (i!=j));

%: The heaviest pumpkin won the gold ribbon.
constraint exists(i in Grower)(ribbon[i]=gold /\ (weight[i]=175));

solve satisfy;
