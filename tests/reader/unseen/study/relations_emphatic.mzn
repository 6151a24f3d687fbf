% A four by four board of named cells, with rules stated emphatically. Model-written.
include "alldifferent.mzn";
var 1..9: cell_1_1;
var 1..9: cell_1_2;
var 1..9: cell_1_3;
var 1..9: cell_1_4;
var 1..9: cell_2_1;
var 1..9: cell_2_2;
var 1..9: cell_2_3;
var 1..9: cell_2_4;
var 1..9: cell_3_1;
var 1..9: cell_3_2;
var 1..9: cell_3_3;
var 1..9: cell_3_4;
var 1..9: cell_4_1;
var 1..9: cell_4_2;
var 1..9: cell_4_3;
var 1..9: cell_4_4;

%: cell_1_1 and cell_2_2 absolutely MUST be equal!
constraint cell_1_1=cell_2_2;

%: Never, ever give cell_1_2 the same value as cell_1_3.
constraint cell_1_2!=cell_1_3;

%: cell_2_1 has to be less than cell_3_1, no exceptions whatsoever.
constraint cell_2_1<cell_3_1;

%: There is no way on earth cell_4_4 can be bigger than cell_4_3.
constraint cell_4_4<=cell_4_3;

%: I cannot stress this enough: cell_3_2 is greater than cell_3_3.
constraint cell_3_2>cell_3_3;

%: cell_1_4 must be at the very least as high as cell_2_4!
constraint cell_1_4>=cell_2_4;

%: cell_2_3 is 5. Full stop.
constraint cell_2_3=5;

%: A 7 in cell_4_1 is completely out of the question.
constraint cell_4_1!=7;

%: cell_3_4 and cell_4_2 differ by 3, no more and no less!
constraint abs(cell_3_4-cell_4_2)=3;

%: Whatever you do, do NOT put cell_1_1 and cell_1_2 exactly 2 apart.
constraint abs(cell_1_1-cell_1_2)!=2;

%: cell_2_1, cell_2_2 and cell_2_3 have to add up to 16, and that's final.
constraint cell_2_1+cell_2_2+cell_2_3=16;

%: On no account may cell_3_1 and cell_4_1 total 9!
constraint cell_3_1+cell_4_1!=9;

%: Every single one of cell_1_1, cell_1_2, cell_1_3 and cell_1_4 must be different!
constraint alldifferent([cell_1_1,cell_1_2,cell_1_3,cell_1_4]);

%: Not even the slightest difference is allowed between cell_3_3 and cell_4_4.
constraint cell_3_3=cell_4_4;

%: cell_2_4 equal to cell_3_4? Absolutely not!
constraint cell_2_4!=cell_3_4;

%: For the last time, cell_4_2 stays strictly below cell_1_3.
constraint cell_4_2<cell_1_3;

%: cell_2_2 must not go above cell_3_2, not even by one.
constraint cell_2_2<=cell_3_2;

%: Equal isn't good enough: cell_4_3 has to be higher than cell_2_1.
constraint cell_4_3>cell_2_1;

%: I will not accept cell_3_1 being lower than cell_1_2.
constraint cell_3_1>=cell_1_2;

%: Nothing but 1 will do for cell_4_4!
constraint cell_4_4=1;

%: cell_1_3 is definitely, positively not 4.
constraint cell_1_3!=4;

%: It is vital that the distance from cell_2_3 to cell_3_3 be exactly 1.
constraint abs(cell_2_3-cell_3_3)=1;

%: A difference of 5 between cell_4_1 and cell_4_2 is strictly forbidden!
constraint abs(cell_4_1-cell_4_2)!=5;

%: Come what may, cell_1_4 plus cell_4_1 equals 10.
constraint cell_1_4+cell_4_1=10;

%: The sum of cell_3_2, cell_3_3 and cell_3_4 must never, ever be 13.
constraint cell_3_2+cell_3_3+cell_3_4!=13;

%: Zero duplicates among cell_1_2, cell_2_2 and cell_3_2, I mean it!
constraint alldifferent([cell_1_2,cell_2_2,cell_3_2]);

%: cell_2_1 and cell_4_3 are one and the same number, always.
constraint cell_2_1=cell_4_3;

%: It's non-negotiable that cell_3_1 differs from cell_3_2.
constraint cell_3_1!=cell_3_2;

%: cell_1_1 must ALWAYS be the smaller of cell_1_1 and cell_4_4, and never tied.
constraint cell_1_1<cell_4_4;

%: Make no mistake, cell_2_4 is larger than cell_2_3.
constraint cell_2_4>cell_2_3;

%: You have to put 8 in cell_3_4, there's no other option!
constraint cell_3_4=8;

%: Don't you dare set cell_2_2 to 2.
constraint cell_2_2!=2;

%: No two of cell_4_1, cell_4_2, cell_4_3 and cell_4_4 may ever match!
constraint alldifferent([cell_4_1,cell_4_2,cell_4_3,cell_4_4]);

%: Seriously, cell_1_3 can be no greater than cell_1_4.
constraint cell_1_3<=cell_1_4;

%: cell_1_2 and cell_2_1 simply cannot be allowed to differ.
constraint cell_1_2=cell_2_1;

solve satisfy;
