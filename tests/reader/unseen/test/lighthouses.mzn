% A logic grid about lighthouses: things that match share the year in which they were built.
include "alldifferent.mzn";
set of int: Year = {1850, 1860, 1870, 1880, 1890};
var Year: 'Gull Point';
var Year: Blackrock;
var Year: Skerry;
var Year: Tarbet;
var Year: granite;
var Year: brick;
var Year: iron;
var Year: Stevenson;
var Year: Halpin;
var Year: Douglass;

%: Skerry is made of granite.
constraint Skerry = granite; % compare

%: Tarbet wasn't designed by Halpin.
constraint Tarbet != Halpin; % compare

%: The brick lighthouse was built sometime before the one by Douglass.
constraint brick < Douglass; % compare

%: Blackrock was built later than the iron tower.
constraint Blackrock > iron; % compare

%: Stevenson's lighthouse dates from 1870.
constraint Stevenson = 1870; % value

%: The 1890 lighthouse is not Skerry.
constraint Skerry != 1890; % value

%: Tarbet was built 20 years after Blackrock.
%: Tarbet went up twenty years later than Blackrock did.
constraint Tarbet = Blackrock + 20; % offset

%: The iron one was finished 10 years before Halpin's.
constraint iron = Halpin - 10; % offset

%: Gull Point was lit 30 years earlier than the granite lighthouse.
constraint 'Gull Point' = granite - 30; % offset

%: Douglass built his at least 20 years after Stevenson.
constraint Douglass >= Stevenson + 20; % offset

%: Skerry and the brick lighthouse were built ten years apart.
constraint abs(Skerry - brick) = 10; % distance

%: Blackrock was built before 1880.
constraint Blackrock < 1880; % bound

%: Halpin's is from 1860 or later.
constraint Halpin >= 1860; % bound

%: The granite tower was built in either 1850 or 1890.
constraint granite in {1850, 1890}; % set

%: Tarbet was built between 1860 and 1880 inclusive.
constraint Tarbet in 1860..1880; % set

%: Halpin's lighthouse is either the brick one or the one from 1850.
constraint Halpin = brick \/ Halpin = 1850; % either

%: Neither Skerry nor the iron lighthouse was designed by Douglass.
constraint Skerry != Douglass /\ iron != Douglass; % either

%: Of Tarbet and Stevenson's lighthouse, one is iron and the other was built in 1880.
constraint (Tarbet = iron /\ Stevenson = 1880) \/ (Tarbet = 1880 /\ Stevenson = iron); % either

%: Blackrock, the granite tower and Halpin's are all different lighthouses.
constraint alldifferent([Blackrock, granite, Halpin]); % alldifferent

%: Blakrock is Stevenson's.
constraint Blackrock = Stevenson; % names

%: Gull Point is brick, and it wasn't built in 1860.
constraint 'Gull Point' = brick /\ 'Gull Point' != 1860; % compound
