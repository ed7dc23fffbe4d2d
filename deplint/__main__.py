from deplint.cli import main

main()
