! A search that finds nothing gives a substring that starts at 0.
program substring_start
  implicit none
  character(8) :: word, rest
  word = 'plain'
  rest = word(index(word, '.'):) ! FAULT: out-of-bounds
end program
