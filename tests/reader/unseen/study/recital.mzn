% The place of each piece in a concert, in the manner of a reasoning test.
include "alldifferent.mzn";
enum Piece = {fugue, gavotte, nocturne, polka, sonata, tango, waltz};
set of int: Position = 1..7;
array[Piece] of var Position: order;

%: The pieces are played one at a time, no two in the same position.
constraint alldifferent(order); % alldifferent

%: The fugue is performed at some time before the tango.
%: The tango cannot be played until after the fugue.
constraint order[fugue] < order[tango]; % compare

%: The sonata must precede the polka.
constraint order[polka] > order[sonata]; % compare

%: The waltz is performed immediately after the gavotte.
%: The gavotte directly precedes the waltz.
constraint order[waltz] = order[gavotte] + 1; % offset

%: The nocturne comes at least three places after the fugue.
constraint order[nocturne] >= order[fugue] + 3; % offset

%: Exactly one piece is played between the polka and the tango.
constraint abs(order[polka] - order[tango]) = 2; % distance

%: The sonata and the fugue are not performed consecutively.
constraint abs(order[sonata] - order[fugue]) != 1; % distance

%: The nocturne is played either immediately before or immediately after the waltz.
constraint abs(order[nocturne] - order[waltz]) = 1; % distance

%: The polka is neither first nor last.
constraint not (order[polka] in {1, 7}); % set

%: The sonata is second, fourth, or sixth.
constraint order[sonata] in {2, 4, 6}; % set

%: The gavotte is played no later than third.
%: The gavotte has to be one of the first three pieces.
constraint order[gavotte] <= 3; % bound

%: The tango goes in the middle.
constraint order[tango] = 4; % names

%: If the waltz is fifth, the fugue must be first.
%: The waltz is fifth only if the fugue is first.
constraint order[waltz] = 5 -> order[fugue] = 1; % conditional

%: If the nocturne is earlier than the polka, then the sonata is earlier than the tango.
constraint order[nocturne] < order[polka] -> order[sonata] < order[tango]; % conditional

%: Unless the fugue is second, the polka is sixth.
constraint order[fugue] != 2 -> order[polka] = 6; % conditional

%: Either the tango or the waltz is performed last.
constraint order[tango] = 7 \/ order[waltz] = 7; % either

%: The sonata is played after the gavotte but before the nocturne.
constraint order[sonata] > order[gavotte] /\ order[sonata] < order[nocturne]; % compound

%: Both the fugue and the waltz are played earlier than the polka.
constraint order[fugue] < order[polka] /\ order[waltz] < order[polka]; % compare

%: The nocturne must be in an odd-numbered position.
constraint order[nocturne] mod 2 = 1; % parity

%: The gavotte cannot be second.
constraint order[gavotte] != 2; % value
