! The comparison of strings of unequal lengths, and INDEX.
! Stops with the number of the first check that fails.
program string_search
  implicit none
  call ordered('abc', 'abd')
  call ordered('ab', 'ab!')
  call ordered('ab' // achar(9), 'ab')
  call ordered('z', char(200))
  call search('banana', 4_'banana', .true.)
  print *, 'ok'
contains
  subroutine ordered(less, more)
    character(*), intent(in) :: less, more
    if (.not. (less < more .and. more > less .and. less /= more)) error stop 1
    if (less >= more .or. more <= less) error stop 2
    if (less // '  ' /= less .or. trim(more) /= more) error stop 3
  end subroutine

  subroutine search(text, wide, back)
    character(*), intent(in) :: text
    character(*, 4), intent(in) :: wide
    logical, intent(in) :: back
    if (index(text, 'n') /= 3 .or. index(text, 'n', .true.) /= 5) error stop 10
    if (index(wide, 4_'a') /= 2 .or. index(wide, 4_'x') /= 0) error stop 11
    if (index(text, '') /= 1 .or. index(text, '', back) /= 7) error stop 12
    if (index(text(1:1), 'ba') /= 0 .or. index(text // 'b', 'b', .true.) /= 7) error stop 13
  end subroutine
end program
