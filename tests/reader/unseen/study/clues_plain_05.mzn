% Five houses with nationalities, books and holidays. Model-written.
include "alldifferent.mzn";
enum Nationality = {french, polish, swedish, irish, greek};
array[Nationality] of var 1..5: nationality;
enum Book = {mystery, poetry, fantasy, biography, science_fiction};
array[Book] of var 1..5: book;
enum Holiday = {beach, camping, cruise, city, skiing};
array[Holiday] of var 1..5: holiday;
constraint alldifferent(nationality);
constraint alldifferent(book);
constraint alldifferent(holiday);

%: The Swede is directly left of the person who reads poetry.
constraint nationality[swedish]+1=book[poetry];

%: The person who loves science fiction books is in the second house.
constraint book[science_fiction]=2;

%: The person who goes on cruises is the Greek.
constraint holiday[cruise]=nationality[greek];

%: There are two houses between the French person and the person who prefers city breaks.
constraint abs(nationality[french]-holiday[city])=3;

%: The reader of biographies is somewhere to the right of the person who enjoys camping trips.
constraint book[biography]>holiday[camping];

%: The Irish person is not in the fifth house.
constraint nationality[irish]!=5;

%: The person who likes mysteries and the skier are next to each other.
constraint abs(book[mystery]-holiday[skiing])=1;

%: The person from Poland is somewhere to the left of the fan of fantasy novels.
constraint nationality[polish]<book[fantasy];

%: The person who takes beach holidays is in the middle house.
constraint holiday[beach]=3;

%: The poetry reader is not the person who goes camping.
constraint book[poetry]!=holiday[camping];

%: There is one house between the Greek and the Swedish person.
constraint abs(nationality[greek]-nationality[swedish])=2;

solve satisfy;
