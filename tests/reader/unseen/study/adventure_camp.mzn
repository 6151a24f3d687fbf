% The activity in each session of each day at an adventure camp. Model-written.
include "alldifferent.mzn";
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday, Saturday};
enum Session = {morning, midday, afternoon, evening};
enum Activity = {archery, canoeing, climbing, crafts, hiking, swimming, campfire};
set of Activity: Water = {canoeing, swimming};
array[Day, Session] of var Activity: programme;

%: Saturday evening is the campfire.
constraint programme[Saturday, evening] = campfire;

%: Campfires only happen in the evening.
constraint forall(d in Day, s in Session where s != evening)(programme[d, s] != campfire);

%: Don't repeat an activity within a day.
constraint forall(d in Day)(alldifferent(programme[d, ..]));

%: No water activities in the evening.
constraint forall(d in Day)(not (programme[d, evening] in Water));

%: We go hiking exactly twice.
constraint sum(d in Day, s in Session)(programme[d, s] = hiking) = 2;

%: The climbing wall is closed on Tuesday.
constraint forall(s in Session)(programme[Tuesday, s] != climbing);

%: Every activity gets at least one session.
constraint forall(a in Activity)(exists(d in Day, s in Session)(programme[d, s] = a));

%: Canoeing is always followed immediately by swimming.
constraint forall(d in Day, s in Session)(programme[d, s] = canoeing -> exists(t in Session where t = s + 1)(programme[d, t] = swimming));
%or
constraint forall(d in Day, s, t in Session where t = s + 1)(programme[d, s] = canoeing -> programme[d, t] = swimming);

%: Wednesday must include archery.
constraint exists(s in Session)(programme[Wednesday, s] = archery);

%: Crafts takes up no more than five sessions.
constraint sum(d in Day, s in Session)(programme[d, s] = crafts) <= 5;

%: The morning activity is never the same two days running.
constraint forall(d, e in Day where e = d + 1)(programme[d, morning] != programme[e, morning]);

%: Monday afternoon and Thursday afternoon have the same activity.
constraint programme[Monday, afternoon] = programme[Thursday, afternoon];

%: If there is hiking in the morning, the midday session is crafts.
constraint forall(d in Day)(programme[d, morning] = hiking -> programme[d, midday] = crafts);

%: At most one water activity a day.
constraint forall(d in Day)(sum(s in Session)(programme[d, s] in Water) <= 1);

%: There's no climbing on days when we go hiking.
constraint forall(d in Day)(exists(s in Session)(programme[d, s] = hiking) -> forall(s in Session)(programme[d, s] != climbing));

%: Friday morning can be anything but swimming.
constraint programme[Friday, morning] != swimming;

%: Archery and climbing get the same number of sessions.
constraint sum(d in Day, s in Session)(programme[d, s] = archery) = sum(d in Day, s in Session)(programme[d, s] = climbing);

%: At least three of the afternoons are swimming.
constraint sum(d in Day)(programme[d, afternoon] = swimming) >= 3;

%: No canoeing before Wednesday.
constraint forall(d in {Monday, Tuesday}, s in Session)(programme[d, s] != canoeing);

%: Every evening is either crafts or a campfire.
constraint forall(d in Day)(programme[d, evening] in {crafts, campfire});

%: No activity is scheduled more than six times.
constraint forall(a in Activity)(sum(d in Day, s in Session)(programme[d, s] = a) <= 6);

%: Tuesday has the same programme as Friday.
constraint forall(s in Session)(programme[Tuesday, s] = programme[Friday, s]);

%: Hiking is never at midday or in the evening.
constraint forall(d in Day, s in {midday, evening})(programme[d, s] != hiking);

%: Thursday has exactly one swimming session.
constraint sum(s in Session)(programme[Thursday, s] = swimming) = 1;

solve satisfy;
