! Numbers the lines of standard input and of data/in.txt, where those are there, into several files.
program copy_lines
  implicit none
  character(14) :: names(4) = [character(14) :: 'data/out.txt', '../above.txt', '/tmp/other.txt', 'link']
  character(40) :: line
  integer :: i, unit, status, count
  count = 0
  open(10, file='data/in.txt', status='old', iostat=status)
  print '(i0)', status
  if (status /= 0) stop
  do i = 1, size(names)
    open(20 + i, file=names(i))
  end do
  do unit = 5, 10, 5
    do
      read(unit, '(a)', iostat=status) line
      if (status /= 0) exit
      count = count + 1
      write(21, '(i0,1x,a)') count, trim(line)
    end do
  end do
  read(10, *) line
end program
