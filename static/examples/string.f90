program string
  character(:), allocatable :: s
  s = 'fir'
  s = s // 'lab'
  print *, s, len(s)
end
