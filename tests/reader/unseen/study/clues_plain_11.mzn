% Five houses with names, doors, cars and desserts. Model-written.
include "alldifferent.mzn";
enum Name = {Viktor, Wanda, Xavier, Yusuf, Zelda};
array[Name] of var 1..5: name;
enum Door = {red_door, blue_door, green_door, black_door, white_door};
array[Door] of var 1..5: door;
enum Car = {red_car, blue_car, green_car, black_car, white_car};
array[Car] of var 1..5: car;
enum Dessert = {cheesecake, ice_cream, brownies, apple_pie, trifle};
array[Dessert] of var 1..5: dessert;
constraint alldifferent(name);
constraint alldifferent(door);
constraint alldifferent(car);
constraint alldifferent(dessert);

%: The person with the red door is directly left of the person who drives the blue car.
constraint door[red_door]+1=car[blue_car];

%: The person who loves ice cream is Wanda.
constraint dessert[ice_cream]=name[Wanda];

%: The person whose car is green is not in the fourth house.
constraint car[green_car]!=4;

%: There are two houses between the person whose door is black and the cheesecake lover.
constraint abs(door[black_door]-dessert[cheesecake])=3;

%: Xavier is somewhere to the right of the owner of the white car.
constraint name[Xavier]>car[white_car];

%: The person who bakes brownies is in the first house.
constraint dessert[brownies]=1;

%: The person with the blue door is the person with the red car.
constraint door[blue_door]=car[red_car];

%: Zelda and the person who likes apple pie are next to each other.
constraint abs(name[Zelda]-dessert[apple_pie])=1;

%: The person who eats trifle is somewhere to the left of the house with the green door.
constraint dessert[trifle]<door[green_door];

%: There is one house between Yusuf and the driver of the black car.
constraint abs(name[Yusuf]-car[black_car])=2;

%: Viktor does not live next to the house with the white door.
constraint abs(name[Viktor]-door[white_door])!=1;

solve satisfy;
