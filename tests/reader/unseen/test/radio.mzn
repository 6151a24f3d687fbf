% The show in each hour of a community radio station's evenings.
include "alldifferent.mzn";
enum Day = {Mon, Tue, Wed, Thu, Fri};
set of int: Hour = 1..5;
enum Show = {news, jazz, folk, drama, 'phone in', gardening};
array[Day, Hour] of var Show: schedule;

%: Don't repeat a show within a day.
%: No show may air twice on the same day.
constraint forall(d in Day)(alldifferent(schedule[d, ..])); % alldifferent

%: The first hour is always news.
%: Every day opens with news in hour 1.
constraint forall(d in Day)(schedule[d, 1] = news); % slice

%: Gardening never goes out in the last hour.
constraint forall(d in Day)(schedule[d, 5] != gardening); % slice

%: No drama on Mondays.
constraint forall(h in Hour)(schedule[Mon, h] != drama); % slice

%: There's no jazz on any day except Friday.
%: Jazz can only be on Fridays.
constraint forall(d in Day where d != Fri, h in Hour)(schedule[d, h] != jazz); % slice

%: Folk has the third hour on Tuesdays and Thursdays.
constraint forall(d in {Tue, Thu})(schedule[d, 3] = folk); % slice

%: The phone-in is Wednesday, 2nd hour.
constraint schedule[Wed, 2] = 'phone in'; % names

%: Friday's middle hour can't be drama.
constraint schedule[Fri, 3] != drama; % names

%: Hour 4 on Thursday is reserved for gardening.
constraint schedule[Thu, 4] = gardening; % value

%: We've only got three episodes, so drama is on exactly three times.
constraint count(d in Day, h in Hour)(schedule[d, h] = drama) = 3; % count

%: Folk should get no fewer than four hours.
constraint count(d in Day, h in Hour)(schedule[d, h] = folk) >= 4; % count

%: There has to be news at least once a day.
constraint forall(d in Day)(count(h in Hour)(schedule[d, h] = news) >= 1); % count

%: No show gets more than six hours in total.
constraint forall(s in Show)(count(d in Day, h in Hour)(schedule[d, h] = s) <= 6); % count

%: Cap jazz at two hours per day.
constraint forall(d in Day)(count(h in Hour)(schedule[d, h] = jazz) <= 2); % count

%: Drama must not be immediately followed by gardening.
constraint forall(d in Day, h in 1..4)(schedule[d, h] = drama -> schedule[d, h + 1] != gardening); % sequence

%: A phone in is always followed by the news.
constraint forall(d in Day, h in 1..4)(schedule[d, h] = 'phone in' -> schedule[d, h + 1] = news); % sequence

%: Hour 5 is always jazz or folk.
constraint forall(d in Day)(schedule[d, 5] in {jazz, folk}); % set

%: Monday hour 2 and Wednesday hour 2 must be the same show.
constraint schedule[Mon, 2] = schedule[Wed, 2]; % compare

%: If Monday's hour 4 is jazz then Tuesday's hour 4 must be folk.
constraint schedule[Mon, 4] = jazz -> schedule[Tue, 4] = folk; % conditional

%: Gardening is on twice on Tuesday, that's too often.
constraint count(h in Hour)(schedule[Tue, h] = gardening) <= 1; % complaint

%: Can you show me that again?
%: asdf qwer zxcv
constraint true; % none
