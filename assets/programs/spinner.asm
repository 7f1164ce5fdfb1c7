; Three lines: fire, turn, and go round again.

loop:   FIRE
        ROT_R
        JMP loop
