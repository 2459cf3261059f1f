/* The packaged programs are stripped and abort on a panic, so nothing would read these. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;
