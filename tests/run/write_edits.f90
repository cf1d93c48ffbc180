! Each edit descriptor on values at the edges of its forms, and list-directed output.
program write_edits
  implicit none
  character(12) :: reals(24) = [character(12) :: 'f8.3', 'f0.0', 'f4.3', 'e10.4', 'e12.4e1', &
    'd0.3', 'es10.0', 'en12.3', 'g12.4', 'g12.4e3', 'g0', 'g0.4', 'g12.0', '-2p,e12.4', &
    '3p,e12.4', '2p,f12.3', 'ex14.4', 'ex0.0', 'ru,f8.2', 'rd,es9.1', 'rc,f8.2', 'sp,f8.2', &
    'dc,g0', 'e12.0']
  character(32) :: others(12) = [character(32) :: '(i0,i4.3,i1,sp,i3)', '(b0,o4,z5.4,z1)', &
    '(2(i2,:,"+"),i0.0,"|",i4)', '(i1,(i3,i2))', '(*(g0,:,", "))', '(t6,i1,tl4,i2,tr9,2i4)', &
    '(3hab ,''it''''s'',2i3/2i4)', '(i2,$)', '(i3', '(i3,#)', '(1x)', '(f3.1)']
  real(8) :: values(9) = [0d0, -0.5d0, 0.125d0, 4d-4, 9.9996d0, 0.099996d0, 1.5d-101, 1d23, 1d0]
  real(10) :: third = 1
  real(2) :: halves(2) = [huge(1._2), tiny(1._2)]
  character(80) :: text, message
  integer :: i, j, status
  values(9) = -1/values(1)
  third = third/3
  do i = 1, size(reals)
    do j = 1, size(values) - i/size(reals)
      text = ''
      write(text, '('//reals(i)//',"|")', iostat=status) values(j)
      write(*, '(a)', advance='no') trim(text)
    end do
    print '(1x,a,1x,i0)', trim(reals(i)), status
  end do
  do i = 1, size(others)
    write(*, others(i), iostat=status, iomsg=message) 5, 12, 0, 255
    if (status /= 0) print '(i0,1x,a)', status, trim(message)
  end do
  print *, values, real(values), third, halves, cmplx(values, third, 8), huge(1_16), .true.
  print *, repeat('a', 90), 'b', 1, 4_'wide'
  write(*, *, delim='quote', decimal='comma') 'say "so"', (1.5, 2)
  print '(l3,a2,a5,2x,a)', .false., 'abc', 'abc', ''
end program
