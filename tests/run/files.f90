! Sequential, direct and stream files: their bytes, their positions and their errors.
program files
  implicit none
  character(100) :: message
  character(12) :: text, answers(4)
  integer :: status, unit, got, pair(2)
  logical :: exists
  open(10, file='none', status='old', iostat=status, iomsg=message); call tell
  open(10, file='a')
  open(11, file='a', iostat=status, iomsg=message); call tell
  write(10, '(a)') 'abcde', 'fg', 'lost'
  backspace(10)
  write(10, '(a,2x)', advance='no') 'h'
  rewind(10)
  do while (status /= -1)
    read(10, '(a3)', advance='no', size=got, iostat=status) text
    print *, text, got, status
  end do
  write(10, *, iostat=status, iomsg=message) 1; call tell
  rewind(10)
  text = '------------'
  read(10, '(a)', pad='no', iostat=status, iomsg=message) text; call tell
  print *, text
  call show(10)
  open(newunit=unit, file='a', form='unformatted', convert='big_endian')
  write(unit) 1, 2_2
  write(unit) 'xy'
  backspace(unit)
  read(unit, iostat=status, iomsg=message) pair; call tell
  call show(unit)
  open(10, file='a', access='direct', recl=3, form='formatted', encoding='utf-8')
  write(10, '(a)', rec=2) char(8364, 4), 'z'
  read(10, '(a)', rec=9, iostat=status, iomsg=message) text; call tell
  inquire(10, access=answers(1), name=answers(2), encoding=answers(3), position=answers(4), recl=got)
  print *, answers, got
  call show(10)
  open(10, file='a', access='stream')
  write(10) 'abcdef'
  write(10, pos=3) 'X'
  endfile(10)
  call show(10)
  inquire(file='a', exist=exists)
  print *, exists, unit
contains
  subroutine tell
    print '(i0,1x,a)', status, trim(message)
  end subroutine

  subroutine show(number)
    integer, intent(in) :: number
    integer(1) :: bytes(40)
    close(number)
    inquire(file='a', size=got)
    open(12, file='a', access='stream', action='read')
    read(12) bytes(:got)
    close(12, status='delete')
    print '(*(z3.2))', bytes(:got)
  end subroutine
end program
