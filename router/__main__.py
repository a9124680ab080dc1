from router.client import main

main()
