% A four by four grid, with rules given as complaints about an example. Model-written.
include "alldifferent.mzn";
array[1..4,1..4] of var 1..9: grid;

%: No, grid[1,1] and grid[1,2] are both 3, and they're not allowed to be the same.
constraint grid[1,1]!=grid[1,2];

%: You gave grid[2,1] and grid[2,4] different values, but they should match.
constraint grid[2,1]=grid[2,4];

%: This fails because grid[3,1] isn't smaller than grid[3,2].
constraint grid[3,1]<grid[3,2];

%: The problem is that grid[4,1] is bigger than grid[4,2].
constraint grid[4,1]<=grid[4,2];
%or
constraint grid[4,1]<grid[4,2];

%: grid[1,3] is 2 and grid[2,3] is 6, yet grid[1,3] is supposed to be the larger.
constraint grid[1,3]>grid[2,3];

%: You let grid[3,4] drop below grid[4,4], which it must never do.
constraint grid[3,4]>=grid[4,4];

%: grid[2,2] should be 5, not 8.
constraint grid[2,2]=5;

%: Why is there a 4 in grid[3,3]? That value isn't allowed there.
constraint grid[3,3]!=4;

%: grid[1,4] and grid[2,4] are 5 apart here, when they need to be 2 apart.
constraint abs(grid[1,4]-grid[2,4])=2;

%: I'm rejecting this because grid[4,2] and grid[4,3] differ by exactly 1.
constraint abs(grid[4,2]-grid[4,3])!=1;

%: grid[1,1], grid[2,1] and grid[3,1] add up to 14 instead of 12.
constraint grid[1,1]+grid[2,1]+grid[3,1]=12;

%: Your grid[2,2] and grid[2,3] total 10, the one sum they can't have.
constraint grid[2,2]+grid[2,3]!=10;

%: There's a repeated value among grid[4,1], grid[4,2], grid[4,3] and grid[4,4].
constraint alldifferent([grid[4,1],grid[4,2],grid[4,3],grid[4,4]]);

%: Wrong again: grid[3,2] doesn't equal grid[1,4].
constraint grid[3,2]=grid[1,4];

%: The trouble is that grid[2,3] is the same as grid[3,3].
constraint grid[2,3]!=grid[3,3];

%: Close, but grid[1,2] only ties with grid[2,2] and it has to be lower.
constraint grid[1,2]<grid[2,2];

%: grid[4,3] is too high; it can be at most grid[1,1].
constraint grid[4,3]<=grid[1,1];

%: I expected grid[2,4] to exceed grid[3,1], and it doesn't.
constraint grid[2,4]>grid[3,1];

%: With grid[1,3] at 7, a 4 in grid[4,4] is too small, since it needs to be at least grid[1,3].
constraint grid[4,4]>=grid[1,3];

%: You forgot that grid[4,1] is always 1.
constraint grid[4,1]=1;

%: Everything's fine apart from the 9 in grid[1,2], which can't go there.
constraint grid[1,2]!=9;

%: The gap between grid[3,1] and grid[3,4] isn't 3 like it should be.
constraint abs(grid[3,1]-grid[3,4])=3;

%: You put grid[2,1] and grid[2,2] at a distance of 4, and that distance is banned.
constraint abs(grid[2,1]-grid[2,2])!=4;

%: Invalid, since grid[3,3] and grid[3,4] fail to sum to 7.
constraint grid[3,3]+grid[3,4]=7;

%: It's no good that grid[1,2], grid[1,3] and grid[1,4] come to 18.
constraint grid[1,2]+grid[1,3]+grid[1,4]!=18;

%: I see two 6s in grid[1,1], grid[2,2] and grid[3,3], but those should all be different.
constraint alldifferent([grid[1,1],grid[2,2],grid[3,3]]);

%: Hmm, grid[4,2] and grid[1,3] disagree, and that's what breaks it.
constraint grid[4,2]=grid[1,3];

%: grid[3,2] clashes with grid[4,2]: you used one number for both.
constraint grid[3,2]!=grid[4,2];

%: You have grid[1,4] above grid[3,4], but it should be the other way round.
constraint grid[1,4]<grid[3,4];

%: If only grid[2,1] were greater than grid[4,3], I'd accept this.
constraint grid[2,1]>grid[4,3];

%: The mistake is that grid[2,4] isn't 6.
constraint grid[2,4]=6;

%: I already told you not to use 2 for grid[4,4].
constraint grid[4,4]!=2;

%: That's not right, grid[1,1] and grid[4,4] ought to have been equal.
constraint grid[1,1]=grid[4,4];

%: grid[4,1] plus grid[4,4] falls one short of the required 11.
constraint grid[4,1]+grid[4,4]=11;

%: This one's out because grid[2,3], grid[3,3] and grid[4,3] aren't all distinct.
constraint alldifferent([grid[2,3],grid[3,3],grid[4,3]]);

solve satisfy;
