; Welcome to the playground: a program runs here by itself, with no arena.
; Press Run. Then press Reset, and go through it one instruction at a time.
; The Open button has more examples.

greeting: .string "Hello, world!\n"     ; a character in each word, and then a 0

        SET R0, greeting        ; R0 points at the first character
next:   LOAD R1, [R0]           ; read the word that R0 points at
        CMP R1, 0
        JE add                  ; a 0 ends the string
        OUTC R1                 ; print it as a character
        ADD R0, 1               ; point at the next word
        JMP next

add:    IN R2                   ; read two numbers from the input
        IN R3
        ADD R2, R3
        OUT R2                  ; print their sum
