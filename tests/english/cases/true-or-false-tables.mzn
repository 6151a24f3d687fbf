enum SHOP_STAFF = {'José', Kit, Lee};
enum Days = {Mon, Tue, Wed};
array[SHOP_STAFF, Days] of var bool: working;
array[SHOP_STAFF] of var bool: keys;
array[Days] of int: demand = [1, 2, 1];
var Days: delivery;

%= On each day, the number of shop staff members that are working must be greater than or equal to the demand.
constraint forall(d in Days)(count(s in SHOP_STAFF)(working[s, d]) >= demand[d]);

%= Each shop staff member may be working on at most 2 days in total.
constraint forall(s in SHOP_STAFF)(sum(working[s, ..]) <= 2);

%= No shop staff member may be working on Wed.
constraint forall(s in SHOP_STAFF)(not working[s, Wed]);

%= If José is working on Mon, then "keys" for José must be true.
constraint working['José', Mon] -> keys['José'];

%= delivery must be after Mon.
constraint delivery > Mon;

%= Each shop staff member other than José must be working on Tue.
constraint forall(s in {Kit, Lee})(working[s, Tue]);
