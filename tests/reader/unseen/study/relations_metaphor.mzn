% A four by four grid, with rules in figures of speech. Model-written.
include "alldifferent.mzn";
array[1..4,1..4] of var 1..9: grid;

%: grid[1,1] and grid[4,4] are identical twins.
constraint grid[1,1]=grid[4,4];

%: grid[1,2] and grid[2,2] refuse to wear the same number.
constraint grid[1,2]!=grid[2,2];

%: grid[3,1] lives on a lower rung of the ladder than grid[3,2].
constraint grid[3,1]<grid[3,2];

%: grid[2,4] is a ceiling that grid[2,3] may touch but never break through.
constraint grid[2,3]<=grid[2,4];

%: grid[4,1] towers over grid[1,3].
constraint grid[4,1]>grid[1,3];

%: Think of grid[1,4] as the floor for grid[3,4].
constraint grid[3,4]>=grid[1,4];

%: grid[2,1] is anchored to 3.
constraint grid[2,1]=3;

%: grid[3,3] is allergic to the number 6.
constraint grid[3,3]!=6;

%: On the number line, grid[4,2] and grid[4,3] stand exactly two paces apart.
constraint abs(grid[4,2]-grid[4,3])=2;

%: The gulf between grid[1,1] and grid[1,2] may be any width but 4.
constraint abs(grid[1,1]-grid[1,2])!=4;

%: Pour grid[2,1], grid[2,2] and grid[2,3] into one pot and it should hold exactly 13.
constraint grid[2,1]+grid[2,2]+grid[2,3]=13;

%: A combined weight of 11 is poison for grid[3,1] and grid[4,1].
constraint grid[3,1]+grid[4,1]!=11;

%: grid[1,1], grid[2,2] and grid[3,3] are snowflakes, no two alike.
constraint alldifferent([grid[1,1],grid[2,2],grid[3,3]]);

%: grid[3,2] is a perfect echo of grid[1,4].
constraint grid[3,2]=grid[1,4];

%: grid[2,4] and grid[4,2] must never sing the same note.
constraint grid[2,4]!=grid[4,2];

%: grid[1,3] always sits beneath grid[2,3] in value, like a cellar under a house.
constraint grid[1,3]<grid[2,3];

%: grid[4,3] can catch up with grid[4,4] but can never overtake it.
constraint grid[4,3]<=grid[4,4];

%: On the scales, grid[3,4] outweighs grid[2,1].
constraint grid[3,4]>grid[2,1];

%: grid[1,2] never sinks below the waterline set by grid[3,1].
constraint grid[1,2]>=grid[3,1];

%: The only key that fits grid[4,4] is 9.
constraint grid[4,4]=9;

%: The door of grid[1,4] is closed to 2.
constraint grid[1,4]!=2;

%: A rigid rod of length 5 holds the values of grid[2,2] and grid[3,2] apart.
constraint abs(grid[2,2]-grid[3,2])=5;

%: The values of grid[3,3] and grid[3,4] can't be next-door neighbours on the number line.
constraint abs(grid[3,3]-grid[3,4])!=1;

%: grid[1,3] and grid[1,4] share a pie of 8 slices with none left over.
constraint grid[1,3]+grid[1,4]=8;

%: When grid[4,1], grid[4,2] and grid[4,3] pool their coins, the purse must not hold 21.
constraint grid[4,1]+grid[4,2]+grid[4,3]!=21;

%: Like fingerprints, grid[1,1], grid[2,1], grid[3,1] and grid[4,1] are each unique.
constraint alldifferent([grid[1,1],grid[2,1],grid[3,1],grid[4,1]]);

%: grid[2,3] and grid[4,1] march in lockstep, value for value.
constraint grid[2,3]=grid[4,1];

%: grid[4,3] is no clone of grid[1,2].
constraint grid[4,3]!=grid[1,2];

%: If grid[2,4] is the summit, grid[1,1] is somewhere down the slope.
constraint grid[1,1]<grid[2,4];

%: grid[2,2] outranks grid[4,2].
constraint grid[2,2]>grid[4,2];

%: The needle of grid[3,1] is stuck on 5.
constraint grid[3,1]=5;

%: Seven is forbidden fruit for grid[2,3].
constraint grid[2,3]!=7;

%: Put grid[1,3] and grid[3,3] on a seesaw and it balances perfectly.
constraint grid[1,3]=grid[3,3];

%: grid[1,4], grid[2,4] and grid[3,4] each fly a different flag.
constraint alldifferent([grid[1,4],grid[2,4],grid[3,4]]);

%: grid[3,2] stands at least as tall as grid[4,4].
constraint grid[3,2]>=grid[4,4];

solve satisfy;
