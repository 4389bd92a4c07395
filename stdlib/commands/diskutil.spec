# Diskutil manages macOS's disks. It takes its verbs in any case.
program diskutil
unchecked a model's recall of diskutil(8) on macOS
syntax single-dash
options -plist -all
operands verb text...
when operand apfs|APFS|ap|cs|coreStorage|corestorage|appleRAID|ar|quiet: operands text verb text...

kind verb any-case
    form list|info|information|activity|listfilesystems|listsnapshots|listusers: inspects
    form erase*|secureerase|zerodisk|randomdisk|reformat|partitiondisk|splitpartition|mergepartitions: changes, destroys
    form resetfusion|delete*: changes, destroys
    form mount*|unmount*|umount*|eject|rename*|repair*|verify*|resize*|add*|create*|enable*|disable*|lock*: changes
    form unlock*: changes

example diskutil eraseDisk APFS a disk2 => changes, destroys
example diskutil apfs deleteVolume disk2s1 => changes, destroys
example diskutil list => inspects
