program collatz
  n = 27
  do i = 1, 200
    if (mod(n, 2) == 0) then
      n = n / 2
    else
      n = 3 * n + 1
    end if
    if (n == 1) exit
  end do
  print *, i, 'steps'
end
