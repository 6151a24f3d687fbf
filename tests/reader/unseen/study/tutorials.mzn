% Which tutor takes each session of the week.
include "alldifferent.mzn";
enum Tutor = {Alvarez, Brandt, Chopra, Dunne, Eze};
enum Day = {Monday, Tuesday, Wednesday, Thursday, Friday};
enum Session = {morning, afternoon, evening};
array[Day, Session] of var Tutor: lead;

%: A tutor can lead just one session on any day.
constraint forall(d in Day)(alldifferent(lead[d, ..])); % alldifferent

%: Every tutor leads exactly three sessions.
constraint forall(t in Tutor)(count(d in Day, s in Session)(lead[d, s] = t) = 3); % count

%: Brandt is unavailable in the evenings.
constraint forall(d in Day)(lead[d, evening] != Brandt); % slice

%: Wednesday afternoon's session must be led by Chopra or Dunne.
constraint lead[Wednesday, afternoon] in {Chopra, Dunne}; % set

%: Whoever takes the evening can't take the next morning.
constraint forall(d, e in Day where e = d + 1)(lead[d, evening] != lead[e, morning]); % sequence

%: Eze teaches only on Tuesday and Thursday.
constraint forall(d in {Monday, Wednesday, Friday}, s in Session)(lead[d, s] != Eze); % slice

%: Alvarez must do at least one morning.
constraint count(d in Day)(lead[d, morning] = Alvarez) >= 1; % count

%: The Monday morning and Friday morning sessions have the same tutor.
constraint lead[Monday, morning] = lead[Friday, morning]; % compare

%: Dunne and Eze never teach on the same day.
constraint forall(d in Day)(not (exists(s in Session)(lead[d, s] = Dunne) /\ exists(s in Session)(lead[d, s] = Eze))); % either

%: No one should get two evenings back to back.
constraint forall(d, e in Day where e = d + 1)(lead[d, evening] != lead[e, evening]); % sequence

%: If Chopra has Monday morning then Brandt has Monday afternoon.
constraint lead[Monday, morning] = Chopra -> lead[Monday, afternoon] = Brandt; % conditional

%: All five evenings go to different tutors.
constraint alldifferent(lead[.., evening]); % alldifferent

%: Alvarez teaches on any day that Chopra does.
constraint forall(d in Day)(exists(s in Session)(lead[d, s] = Chopra) -> exists(s in Session)(lead[d, s] = Alvarez)); % conditional

%: Chopra does not teach before Wednesday.
constraint forall(d in {Monday, Tuesday}, s in Session)(lead[d, s] != Chopra); % slice

%: Dunne leads more sessions than Eze does.
constraint count(d in Day, s in Session)(lead[d, s] = Dunne) > count(d in Day, s in Session)(lead[d, s] = Eze); % count

%: Brandt can't teach on consecutive days.
constraint forall(d, e in Day where e = d + 1)(exists(s in Session)(lead[d, s] = Brandt) -> not exists(s in Session)(lead[e, s] = Brandt)); % sequence

%: Keep Friday evening for Eze.
constraint lead[Friday, evening] = Eze; % value

%: Mornings are too early for Dr Dunne.
constraint forall(d in Day)(lead[d, morning] != Dunne); % slice
