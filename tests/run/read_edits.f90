! Fields and lists as input, good and bad, from internal units.
program read_edits
  implicit none
  character(16) :: texts(18) = [character(16) :: '123456789012', ' 1 2 3', '1,,3', '2*5 7', &
    '2*,7', '1/2', '-2147483648', '2147483648', '1d2 1+2 .5', '1e99', '-inf nan(a) 1', &
    '0x1.8p1', '(1,2) 3', 't .f. x', '"a b" ''c''''d'' e', '1..2', 'ff', '']
  character(12) :: formats(6) = [character(12) :: '(3i4)', '(bz,3i4)', '(3z4)', '(3f6.2)', &
    '(2p,3f5.0)', '(ru,3g7.1)']
  character(80) :: message
  character(3) :: words(3)
  character(kind=4, len=8) :: wide(2)
  integer :: i, j, status(4), whole(3)
  real :: reals(3)
  real(10) :: long
  logical :: truths(3)
  do i = 1, size(texts)
    whole = -7; reals = -7; truths = .false.; words = '?'; message = ''
    read(texts(i), *, iostat=status(1)) whole
    read(texts(i), *, iostat=status(2), iomsg=message) reals
    read(texts(i), *, iostat=status(3)) truths
    read(texts(i), *, iostat=status(4)) words
    print '(*(g0,1x))', texts(i), whole, reals, truths, words, status, trim(message)
  end do
  do i = 1, 2
    do j = 1, size(formats)
      if (j <= 3) read(texts(i), formats(j)) whole
      if (j > 3) read(texts(i), formats(j)) reals
      print *, whole, reals
    end do
  end do
  write(wide, '(f8.3)') 0.1, 2.5
  read(wide, *) long, reals(1)
  print *, long, reals(1), wide
end program
