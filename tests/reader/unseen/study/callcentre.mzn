% Call centre agents' working hours over one day. Model-written.
enum Agent = {Gil, Hiba, Igor, June, Kai, Luz};
set of int: Hour = 1..10;
enum Task = {calls, chat, lunch, off};
set of Agent: Bilingual = {Hiba, Kai, Luz};
set of int: Peak = 3..6;
array[Agent, Hour] of var Task: task;

%: At least 2 agents have to be on calls at all times.
constraint forall(h in Hour)(sum(a in Agent)(task[a,h] = calls) >= 2);

%: During peak hours we need 3 or more agents on calls.
constraint forall(h in Peak)(sum(a in Agent)(task[a,h] = calls) >= 3);

%: Every agent gets exactly one hour for lunch.
constraint forall(a in Agent)(sum(h in Hour)(task[a,h] = lunch) = 1);

%: Lunch has to be taken between hour 4 and hour 7.
constraint forall(a in Agent, h in Hour where h < 4 \/ h > 7)(task[a,h] != lunch);
%or
constraint forall(a in Agent)(exists(h in 4..7)(task[a,h] = lunch));
%or
constraint forall(a in Agent, h in Hour where h < 5 \/ h > 6)(task[a,h] != lunch);

%: No more than two agents at lunch at the same time.
constraint forall(h in Hour)(sum(a in Agent)(task[a,h] = lunch) <= 2);

%: An agent cannot be on calls for more than 3 hours continuously.
constraint forall(a in Agent)(forall(i in Hour where i + 3 <= card(Hour))(exists(j in Hour where j >= i /\ j <= i + 3)(not (task[a,j] = calls))));

%: No split shifts, i.e. no off hours in the middle of an agent's day.
constraint forall(a in Agent, g, h, i in Hour where g < h /\ h < i)((task[a,g] != off /\ task[a,i] != off) -> task[a,h] != off);

%: There should be one bilingual agent on calls in each hour, at minimum.
constraint forall(h in Hour)(exists(a in Bilingual)(task[a,h] = calls));

%: Igor is not trained for chat.
constraint forall(h in Hour)(task[Igor,h] != chat);

%: chat needs exactly 1 agent per hour
constraint forall(h in Hour)(sum(a in Agent)(task[a,h] = chat) = 1);

%~ Hours on calls should be about equal for all agents.
constraint forall(a, b in Agent)(sum(h in Hour)(task[a,h] = calls) - sum(h in Hour)(task[b,h] = calls) <= 1);

%: June has to leave after hour 6.
constraint forall(h in 7..10)(task[June,h] = off);

%~ Gil and Kai would like to have lunch at the same time.
constraint forall(h in Hour)(task[Gil,h] = lunch <-> task[Kai,h] = lunch);
%or
constraint exists(h in Hour)(task[Gil,h] = lunch /\ task[Kai,h] = lunch);

%: Each agent spends max 8 hours on calls and chat combined.
constraint forall(a in Agent)(sum(h in Hour)(task[a,h] in {calls,chat}) <= 8);

%: Someone working in the first hour can't also work in the last hour.
constraint forall(a in Agent)(task[a,1] = off \/ task[a,10] = off);
%or
constraint forall(a in Agent)(not (task[a,1] in {calls,chat} /\ task[a,10] in {calls,chat}));

solve satisfy;
