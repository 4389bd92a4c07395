# Diskutil manages macOS's disks. It takes its verbs in any case.
program diskutil
unchecked the start of diskutil(8), and public copies of its usage text, which list the verbs
syntax single-dash
options -plist -all
operands verb text...
when operand apfs|APFS|ap|cs|coreStorage|corestorage|appleRAID|appleraid|ar: operands text verb text...
when operand quiet: operands text verb-or-group verb-or-text text...

kind verb any-case
    form list|info|information|activity|listfilesystems|listclients|listsnapshots|listusers|listvolumegroups: inspects
    form erase*|secureerase|zerodisk|randomdisk|reformat|partitiondisk|splitpartition|mergepartitions: changes, destroys
    # A new container or RAID set takes the place of what its disks held.
    form resetfusion|delete*|create|createcontainer|add|remove|repairmirror: changes, destroys
    form mount*|unmount*|umount*|eject|rename*|repair*|verify*|resize*|add*|create*|enable*|disable*|lock*: changes
    form unlock*|movejournal|convert|change*|setpassphrasehint|encryptvolume|decryptvolume|defragment|update*: changes

kind verb-or-group any-case
    form apfs|ap|cs|corestorage|appleraid|ar: changes
    form <verb>

kind verb-or-text any-case
    form erase*|delete*|create|createcontainer|add|remove|repairmirror: changes, destroys
    form *

example diskutil eraseDisk APFS a disk2 => changes, destroys
example diskutil apfs deleteVolume disk2s1 => changes, destroys
example diskutil quiet apfs deleteVolume disk2s1 => changes, destroys
example diskutil apfs createContainer disk2s1 => changes, destroys
example diskutil apfs addVolume disk2 APFS a => changes
example diskutil list => inspects
